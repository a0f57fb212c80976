CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  username TEXT,
  email TEXT,
  role TEXT,
  location TEXT,
  bio TEXT,
  karma INTEGER,
  banned INTEGER,
  created_at DATETIME
);
INSERT INTO users VALUES (1,'inkwell','ink@example.com','admin','Oslo','Writes about bread',9200,0,'2019-04-01 10:00:00'),(2,'trailmix','tm@example.com','moderator','Denver',NULL,1500,0,'2021-07-19 10:00:00'),(3,'dealbot','x@spam.test','member',NULL,NULL,-40,1,'2024-01-03 02:00:00'),(4,'quietfox','fox@example.com','member','Nairobi','Amateur photographer',85,0,'2023-10-10 10:00:00');
CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  name TEXT,
  description TEXT,
  is_private INTEGER
);
INSERT INTO boards VALUES (1,'Cooking','Recipes and kitchen talk',0),(2,'Travel','Trips and routes',0),(3,'Announcements','Site news',0),(4,'Staff Room',NULL,1);
CREATE TABLE posts (
  id INTEGER PRIMARY KEY,
  board_id INTEGER REFERENCES boards(id),
  author_id INTEGER REFERENCES users(id),
  title TEXT,
  status TEXT,
  view_count INTEGER,
  word_count INTEGER,
  pinned INTEGER,
  created_at DATETIME,
  edited_at DATETIME
);
INSERT INTO posts VALUES (1,1,1,'Sourdough for Beginners','published',15400,1800,1,'2022-02-02 08:00:00','2023-01-05 08:00:00'),(2,2,2,'How to Pack Light','published',3200,950,0,'2023-06-14 12:00:00',NULL),(3,2,4,'Night Trains','draft',0,400,0,'2024-03-09 21:00:00',NULL),(4,3,1,'House Rules','archived',780,300,1,'2019-04-02 09:00:00',NULL);
CREATE TABLE comments (
  id INTEGER PRIMARY KEY,
  post_id INTEGER REFERENCES posts(id),
  user_id INTEGER REFERENCES users(id),
  parent_id INTEGER REFERENCES comments(id),
  body TEXT,
  upvotes INTEGER,
  downvotes INTEGER,
  flagged INTEGER,
  created_at DATETIME
);
INSERT INTO comments VALUES (1,1,2,NULL,'Thanks, this worked',42,1,0,'2022-02-03 08:00:00'),(2,1,1,1,'Glad to hear it',7,0,0,'2022-02-03 09:00:00'),(3,2,3,NULL,'Cheap watches here',0,19,1,'2024-01-03 02:05:00');
CREATE TABLE tags (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO tags VALUES (1,'baking'),(2,'tutorial'),(3,'budget'),(4,'meta');
CREATE TABLE post_tags (
  post_id INTEGER REFERENCES posts(id),
  tag_id INTEGER REFERENCES tags(id),
  PRIMARY KEY (post_id, tag_id)
);
INSERT INTO post_tags VALUES (1,1),(1,2),(2,2),(2,3);
CREATE TABLE likes (
  user_id INTEGER REFERENCES users(id),
  post_id INTEGER REFERENCES posts(id),
  created_at DATETIME,
  PRIMARY KEY (user_id, post_id)
);
INSERT INTO likes VALUES (2,1,'2022-02-03 08:01:00'),(4,1,'2023-11-01 10:00:00'),(4,2,'2024-02-01 10:00:00');

CREATE TABLE genres (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE shows (
  id INTEGER PRIMARY KEY,
  title TEXT,
  genre_id INTEGER REFERENCES genres(id),
  language TEXT,
  launched_on DATE,
  ended_on DATE,
  subscribers INTEGER
);
CREATE TABLE hosts (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  country TEXT,
  fee_per_episode REAL
);
CREATE TABLE show_hosts (
  show_id INTEGER REFERENCES shows(id),
  host_id INTEGER REFERENCES hosts(id),
  PRIMARY KEY (show_id, host_id)
);
CREATE TABLE episodes (
  id INTEGER PRIMARY KEY,
  show_id INTEGER REFERENCES shows(id),
  title TEXT,
  recorded_on DATE,
  published_on DATE,
  duration_min INTEGER,
  downloads INTEGER,
  is_explicit INTEGER
);
CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  name TEXT,
  profession TEXT,
  country TEXT
);
CREATE TABLE appearances (
  episode_id INTEGER REFERENCES episodes(id),
  guest_id INTEGER REFERENCES guests(id),
  PRIMARY KEY (episode_id, guest_id)
);
CREATE TABLE sponsors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  industry TEXT,
  budget REAL
);
CREATE TABLE ad_slots (
  id INTEGER PRIMARY KEY,
  episode_id INTEGER REFERENCES episodes(id),
  sponsor_id INTEGER REFERENCES sponsors(id),
  placement TEXT,
  quoted_price REAL,
  agreed_price REAL
);
INSERT INTO genres VALUES
  (1, 'Comedy'),
  (2, 'History'),
  (3, 'Science'),
  (4, 'True Crime');
INSERT INTO shows VALUES
  (1, 'Late Laughs', 1, 'English', '2018-04-02', NULL, 84000),
  (2, 'Dusty Scrolls', 2, 'German', '2016-10-10', '2023-12-18', 21000),
  (3, 'Lab Notes', 3, 'English', '2022-01-17', NULL, 47000),
  (4, 'Cold Trail', 4, 'Spanish', '2020-06-01', NULL, 130000);
INSERT INTO hosts VALUES
  (1, 'Dana Frost', 'F', 'Ireland', 900),
  (2, 'Uwe Brandt', 'M', 'Germany', 400),
  (3, 'Lola Ruiz', 'F', 'Mexico', 1500);
INSERT INTO show_hosts VALUES
  (1, 1),
  (3, 1),
  (2, 2),
  (4, 3);
INSERT INTO episodes VALUES
  (1, 1, 'Bad Dates', '2024-01-04', '2024-01-11', 52, 61000, 1),
  (2, 2, 'The Salt Road', '2023-05-02', '2023-05-20', 95, 14000, 0),
  (3, 3, 'Deep Ice', '2024-03-08', '2024-04-01', 38, 33000, 0),
  (4, 4, 'The Last Ferry', '2024-06-12', NULL, 70, 0, 1);
INSERT INTO guests VALUES
  (1, 'Ravi Menon', 'physicist', 'India'),
  (2, 'Elsa Berg', 'novelist', 'Sweden'),
  (3, 'Tom Hale', 'comedian', 'Australia');
INSERT INTO appearances VALUES
  (1, 3),
  (2, 2),
  (3, 1),
  (3, 2);
INSERT INTO sponsors VALUES
  (1, 'SnoozeCo', 'bedding', 50000),
  (2, 'Brewly', 'drinks', 12000),
  (3, 'Lockbox', 'software', 90000);
INSERT INTO ad_slots VALUES
  (1, 1, 1, 'pre-roll', 1500, 1200),
  (2, 1, 2, 'mid-roll', 2000, 2000),
  (3, 3, 3, 'mid-roll', 900, 750);

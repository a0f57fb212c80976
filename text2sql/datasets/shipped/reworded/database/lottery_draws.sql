CREATE TABLE game (game_id int PRIMARY KEY, game_name text, ticket_price real, num_of_balls int, launch_year int, frequency text);
CREATE TABLE draw (draw_id int PRIMARY KEY, game_id int REFERENCES game(game_id), draw_date date, jackpot int, tickets_sold int, presenter text, rolled_over text);
CREATE TABLE winner (winner_id int PRIMARY KEY, name text, age int, occupation text, city text, sex text);
CREATE TABLE prize (prize_id int PRIMARY KEY, draw_id int REFERENCES draw(draw_id), winner_id int REFERENCES winner(winner_id), amount int, numbers_matched int, claimed text);
INSERT INTO game VALUES (1,'Lucky Six',2,49,1994,'Weekly'),(2,'Daily Spark',1,30,2015,'Daily'),(3,'Mega Moon',5,70,2008,'Monthly');
INSERT INTO draw VALUES (1,1,'2023-03-04',2000000,910000,'Gail Ford','F'),(2,1,'2023-03-11',1200000,640000,'Ted Moss','T'),(3,3,'2023-04-01',9000000,2100000,'Gail Ford','F');
INSERT INTO winner VALUES (1,'Ron Tate',67,'Plumber','Perth','M'),(2,'Cleo Marsh',34,'Nurse','Hobart','F'),(3,'Dina Fox',22,'Student','Perth','F');
INSERT INTO prize VALUES (1,1,1,2000000,6,'Y'),(2,2,2,1500,4,'N'),(3,3,2,50000,5,'Y');

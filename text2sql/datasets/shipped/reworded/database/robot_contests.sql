CREATE TABLE team (team_id int PRIMARY KEY, team_name text, school text, country text, captain text, num_members int, budget_usd real);
CREATE TABLE robot (robot_id int PRIMARY KEY, name text, weight_lb real, top_speed_mph real, weapon text, year_built int, is_autonomous text, team_id int REFERENCES team(team_id));
CREATE TABLE contest (contest_id int PRIMARY KEY, name text, host_city text, year int, spectators int, prize_usd real);
CREATE TABLE bout (bout_id int PRIMARY KEY, contest_id int REFERENCES contest(contest_id), winner_id int REFERENCES robot(robot_id), loser_id int REFERENCES robot(robot_id), round text, duration_sec int, knockout int);
INSERT INTO team VALUES (1,'Gear Heads','Elm Tech','Canada','Rita Shah',8,15000),(2,'Volt Squad','Rhein Poly','Germany','Jonas Ebert',12,32000),(3,'Tin Tigers','Pune Institute','India','Dev Rao',5,6000);
INSERT INTO robot VALUES (1,'Mauler',240,14,'Spinner',2019,'F',1),(2,'Blitz',180,22,'Flipper',2021,'T',2),(3,'Rustbug',95,9,'Hammer',2016,'F',3);
INSERT INTO contest VALUES (1,'Steel Storm','Toronto',2021,4200,20000),(2,'Circuit Clash','Berlin',2022,6100,35000),(3,'Bot Brawl','Toronto',2023,2800,10000);
INSERT INTO bout VALUES (1,1,1,3,'Semifinal',74,1),(2,1,2,1,'Final',180,0),(3,2,2,3,'Final',41,1);

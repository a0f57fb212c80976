CREATE TABLE club (club_id int PRIMARY KEY, name text, town text, coach text, year_formed int, num_of_members int);
CREATE TABLE rower (rower_id int PRIMARY KEY, name text, gender text, height_cm int, weight_kg real, birth_year int, nationality text, club_id int REFERENCES club(club_id));
CREATE TABLE regatta (regatta_id int PRIMARY KEY, title text, river text, year int, distance_m int, spectators int, prize_money real, host_club_id int REFERENCES club(club_id));
CREATE TABLE result (regatta_id int REFERENCES regatta(regatta_id), rower_id int REFERENCES rower(rower_id), lane int, place int, time_sec real, PRIMARY KEY (regatta_id, rower_id));
INSERT INTO club VALUES (1,'Swan Blades','Reading','Iris Penn',1867,310),(2,'Delta Oars','Utrecht','Bram Smit',1924,180),(3,'Lakeside','Como','Gino Riva',1991,95);
INSERT INTO rower VALUES (1,'Tess Hardy','F',181,72,1998,'British',1),(2,'Joost Kuiper','M',196,94,1993,'Dutch',2),(3,'Elena Bassi','F',174,59,2002,'Italian',3);
INSERT INTO regatta VALUES (1,'Spring Head','Thames',2021,4000,12000,5000,1),(2,'Golden Scull','Rhine',2022,2000,8000,12000,2),(3,'Autumn Cup','Po',2022,1000,2500,1500,3);
INSERT INTO result VALUES (1,1,3,1,905),(2,2,4,1,412),(2,3,1,5,470);

CREATE TABLE town (town_id int PRIMARY KEY, name text, region text, population int, elevation_m int);
CREATE TABLE contractor (contractor_id int PRIMARY KEY, name text, country text, founded int, num_employees int);
CREATE TABLE tunnel (tunnel_id int PRIMARY KEY, name text, length_m int, lanes int, year_opened int, cost_million real, daily_vehicles int, speed_limit_kmh int, has_toll text, method text, from_town_id int REFERENCES town(town_id), to_town_id int REFERENCES town(town_id), contractor_id int REFERENCES contractor(contractor_id));
CREATE TABLE closure (closure_id int PRIMARY KEY, tunnel_id int REFERENCES tunnel(tunnel_id), year int, cause text, hours_closed real, injured int);
INSERT INTO town VALUES (1,'Alpdorf','Highlands',4200,1150),(2,'Seeburg','Lakeside',61000,410),(3,'Valmont','Highlands',12500,890),(4,'Portby','Coast',98000,5);
INSERT INTO contractor VALUES (1,'Felsbau','Austria',1924,7200),(2,'Nordbor','Norway',1971,2100),(3,'Terra Scavi','Italy',1999,640);
INSERT INTO tunnel VALUES (1,'Eagle Pass',9200,2,1978,410,11000,80,'Y','Blasting',1,2,1),(2,'Lake Link',2600,4,2004,290,46000,100,'N','Immersion',2,3,2),(3,'Grey Pass',14100,4,2019,1350,18000,90,'Y','Boring',1,3,1);
INSERT INTO closure VALUES (1,1,2018,'Fire',72,4),(2,1,2021,'Flood',30,0),(3,2,2021,'Collision',3.5,2);

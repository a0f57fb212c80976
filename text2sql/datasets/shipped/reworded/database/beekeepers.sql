CREATE TABLE beekeeper (id int PRIMARY KEY, name text, age int, village text, county text, started_in int, licensed int);
CREATE TABLE apiary (id int PRIMARY KEY, name text, terrain text, area_sqm int, num_of_hives int, bee_breed text, owner_id int REFERENCES beekeeper(id));
CREATE TABLE harvest (id int PRIMARY KEY, apiary_id int REFERENCES apiary(id), year int, flower text, honey_kg real, wax_kg real, price_per_jar real);
INSERT INTO beekeeper VALUES (1,'Edith Crane',71,'Oakley','Kent',1978,1),(2,'Ben Tully',34,'Marden','Kent',2015,0),(3,'Rosa Vane',49,'Lydford','Devon',2001,1);
INSERT INTO apiary VALUES (1,'Sunny Bank','meadow',800,24,'Buckfast',1),(2,'Moor Edge','moorland',1500,40,'Carniolan',3),(3,'Apple Row','orchard',300,6,'Italian',1);
INSERT INTO harvest VALUES (1,1,2021,'clover',520,11,6.5),(2,1,2022,'lavender',410,9,9),(3,2,2022,'heather',760,18,11.5);

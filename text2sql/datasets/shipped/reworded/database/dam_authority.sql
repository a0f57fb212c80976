CREATE TABLE river (river_id int PRIMARY KEY, name text, length_km real, source text, flows_into text);
CREATE TABLE dam (dam_id int PRIMARY KEY, name text, river_id int REFERENCES river(river_id), province text, type text, purpose text, height_m real, year_completed int, power_mw real, num_of_gates int);
CREATE TABLE engineer (engineer_id int PRIMARY KEY, name text, degree text, birth_year int, is_licensed text);
CREATE TABLE inspection (inspection_id int PRIMARY KEY, dam_id int REFERENCES dam(dam_id), engineer_id int REFERENCES engineer(engineer_id), year int, safety_score int, finding text, repair_cost real);
INSERT INTO river VALUES (1,'Arda',290,'Mount Kel','Grey Sea'),(2,'Senn',640,'Lake Orla','Gulf of Mar'),(3,'Tovi',120,'Mount Kel','Grey Sea');
INSERT INTO dam VALUES (1,'Eagle Gorge',1,'Highland','arch','hydropower',165,1968,820,6),(2,'Willow Bend',2,'Eastmark','earthfill','irrigation',42,1991,0,3),(3,'Stone Gate',2,'Highland','gravity','flood control',88,1937,140,8),(4,'New Ford',2,'Westvale','gravity','hydropower',101,2012,460,5);
INSERT INTO engineer VALUES (1,'Ilya Petrov','PhD',1966,'T'),(2,'Sara Lind','MSc',1983,'T'),(3,'Tom Adey','BSc',1995,'F');
INSERT INTO inspection VALUES (1,1,1,2018,82,'seepage',120000),(2,3,2,2019,61,'cracks',450000),(3,3,1,2022,74,'corrosion',90000),(4,2,2,2022,90,'seepage',15000);

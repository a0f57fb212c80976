CREATE TABLE reefs (reef_id int PRIMARY KEY, reef_name text, sea text, reef_type text, depth_m real, area_ha int, protected_flag int);
CREATE TABLE species (species_id int PRIMARY KEY, common_name text, latin_name text, family text, growth_cm_per_year real, threat_level text, year_described int);
CREATE TABLE colonies (colony_id int PRIMARY KEY, reef_id int REFERENCES reefs(reef_id), species_id int REFERENCES species(species_id), diameter_cm int, age_years int, bleached text);
INSERT INTO reefs VALUES (1,'Turtle Shoal','Red Sea','Fringing',12,340,1),(2,'Moon Ring','Coral Sea','Atoll',35,1200,0),(3,'Outer Wall','Coral Sea','Barrier',48,5600,1),(4,'Little Key','Java Sea','Patch',6,20,0);
INSERT INTO species VALUES (1,'Staghorn','Acropora cervicornis','Acroporidae',15,'Critical',1816),(2,'Grooved Brain','Diploria labyrinthiformis','Mussidae',0.4,'Low',1758),(3,'Lobe Coral','Porites lobata','Poritidae',1,'Vulnerable',1846);
INSERT INTO colonies VALUES (1,1,1,90,8,'T'),(2,1,2,160,200,'F'),(3,2,1,45,4,'F'),(4,3,2,220,310,'T');

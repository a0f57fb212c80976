CREATE TABLE grove (grove_id int PRIMARY KEY, grove_name text, owner text, province text, altitude_m int, size_ha real, num_trees int, year_planted int, organic int);
CREATE TABLE variety (variety_id int PRIMARY KEY, variety text, origin text, flavour text, oil_content_pct real, main_use text);
CREATE TABLE mill (mill_id int PRIMARY KEY, mill_name text, province text, press_type text, daily_capacity_kg int, opened int);
CREATE TABLE harvest (harvest_id int PRIMARY KEY, grove_id int REFERENCES grove(grove_id), variety_id int REFERENCES variety(variety_id), mill_id int REFERENCES mill(mill_id), year int, olives_kg int, oil_litres int, acidity real, grade text);
INSERT INTO grove VALUES (1,'La Solana','Carmen Ortiz','Jaen',640,45,5200,1920,1),(2,'El Cerro','Pablo Mena','Cordoba',410,120,15000,1985,0),(3,'Vista Alta','Carmen Ortiz','Granada',980,12,1300,2008,1);
INSERT INTO variety VALUES (1,'Picual','Spain','Peppery',24,'Oil'),(2,'Koroneiki','Greece','Grassy',22,'Oil'),(3,'Ascolana','Italy','Mild',13,'Table');
INSERT INTO mill VALUES (1,'San Isidro','Jaen','Stone',8000,1902),(2,'Nueva Era','Sevilla','Centrifuge',60000,2010),(3,'Los Arcos','Cordoba','Hydraulic',20000,1964);
INSERT INTO harvest VALUES (1,1,1,1,2021,150000,30000,0.2,'Extra Virgin'),(2,2,2,2,2021,480000,88000,1.1,'Virgin'),(3,1,2,2,2022,60000,11500,2.4,'Lampante');

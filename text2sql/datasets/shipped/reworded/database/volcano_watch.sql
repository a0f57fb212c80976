CREATE TABLE volcano (Volcano_ID int PRIMARY KEY, Name text, Country text, Type text, Elevation_m int, Crater_Diameter real, Is_Active text, Nearby_Population int);
CREATE TABLE eruption (Eruption_ID int PRIMARY KEY, Volcano_ID int REFERENCES volcano(Volcano_ID), Year int, Duration_days int, Deaths int, Evacuated int, Explosivity int);
CREATE TABLE scientist (Scientist_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Sex text, Specialty text);
CREATE TABLE monitoring (Scientist_ID int REFERENCES scientist(Scientist_ID), Volcano_ID int REFERENCES volcano(Volcano_ID), Start_Year int, Grant_Amount real, PRIMARY KEY (Scientist_ID, Volcano_ID));
INSERT INTO volcano VALUES (1,'Etna','Italy','Stratovolcano',3357,0.5,'T',900000),(2,'Katla','Iceland','Caldera',1512,10,'T',800),(3,'Aso','Japan','Caldera',1592,25,'T',50000),(4,'Pular','Chile','Shield',6233,1.2,'F',0);
INSERT INTO eruption VALUES (1,1,1928,18,2,5000,1),(2,2,1918,24,0,300,4),(3,3,2016,3,0,1200,3),(4,1,2002,90,0,1000,3);
INSERT INTO scientist VALUES (1,'Ines Duval','France',1970,'F','Seismology'),(2,'Ken Mori','Japan',1958,'M','Geochemistry'),(3,'Ruth Hale','Canada',1988,'F','Petrology');
INSERT INTO monitoring VALUES (1,1,2010,50000),(2,3,1999,82000),(1,2,2018,30000);

CREATE TABLE cartographer (cid int PRIMARY KEY, name text, nationality text, birth_yr int, workshop_city text, trained_as text);
CREATE TABLE map (mid int PRIMARY KEY, title text, cid int REFERENCES cartographer(cid), region text, projection text, year int, width_cm real, num_sheets int, coloured int);
CREATE TABLE library (lid int PRIMARY KEY, name text, city text, yearly_visitors int, open_to_public text);
CREATE TABLE holding (lid int REFERENCES library(lid), mid int REFERENCES map(mid), copies int, condition text, acquired_yr int, appraisal int, PRIMARY KEY (lid, mid));
INSERT INTO cartographer VALUES (1,'Pieter Daal','Dutch',1571,'Antwerp','Engraver'),(2,'Ines Faria','Portuguese',1688,'Lisbon','Astronomer'),(3,'Hugh Tarn','English',1749,'London','Surveyor');
INSERT INTO map VALUES (1,'Northern Seas',1,'Europe','Mercator',1606,142,6,1),(2,'Gold Coast Chart',2,'Africa','Conic',1721,68,1,0),(3,'Spice Islands',1,'Asia','Azimuthal',1615,95,2,1);
INSERT INTO library VALUES (1,'Athenaeum','Edinburgh',210000,'Y'),(2,'Maritime Archive','Lisbon',15000,'N'),(3,'Old College','Leiden',64000,'Y');
INSERT INTO holding VALUES (1,1,2,'Fine',1902,85000),(2,2,1,'Torn',1955,12000),(3,1,3,'Faded',1988,40000);

CREATE TABLE Telescope (Telescope_ID int PRIMARY KEY, Name text, Country text, Diameter_m real, Num_of_Dishes int, Elevation_m int, Commissioned int, Cost_Million real, Steerable text);
CREATE TABLE Astronomer (Astronomer_ID int PRIMARY KEY, Name text, Title text, University text, Age int, Num_of_Papers int);
CREATE TABLE Source (Source_ID int PRIMARY KEY, Name text, Type text, Constellation text, Distance_ly real, Flux_Jy real, Discovery_Year int);
CREATE TABLE Observation (Obs_ID int PRIMARY KEY, Telescope_ID int REFERENCES Telescope(Telescope_ID), Astronomer_ID int REFERENCES Astronomer(Astronomer_ID), Source_ID int REFERENCES Source(Source_ID), Obs_Date date, Hours real, Frequency_MHz int, Successful int);
INSERT INTO Telescope VALUES (1,'Big Ear Two','Australia',64,1,410,1963,30,'T'),(2,'Desert Array','Chile',12,50,5000,2012,1200,'T'),(3,'Karst Bowl','China',400,1,900,2017,180,'F');
INSERT INTO Astronomer VALUES (1,'Joan Mercer','Professor','Leiden',62,210),(2,'Arun Das','Lecturer','Toronto',39,48),(3,'Mei Lin','Postdoc','Leiden',29,11);
INSERT INTO Source VALUES (1,'Vela X','pulsar','Vela',950,5,1968),(2,'QX 273','quasar','Virgo',2400000000,46,1959),(3,'Crab','nebula','Taurus',6500,930,1949);
INSERT INTO Observation VALUES (1,1,1,1,'2022-02-11',6,1400,1),(2,2,1,2,'2022-09-03',2.5,90000,0),(3,3,2,1,'2023-01-20',4,1250,1);

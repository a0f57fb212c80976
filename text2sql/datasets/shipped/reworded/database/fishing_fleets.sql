CREATE TABLE port (Port_ID int PRIMARY KEY, Port text, Country text, Berths int, Has_Fish_Market text);
CREATE TABLE captain (Captain_ID int PRIMARY KEY, Name text, Age int, Birthplace text, Years_at_Sea int);
CREATE TABLE vessel (Vessel_ID int PRIMARY KEY, Name text, Type text, Builder text, Built_Year int, Tonnage real, Top_Speed_Knots real, Crew_Size int, Captain_ID int REFERENCES captain(Captain_ID));
CREATE TABLE voyage (Voyage_ID int PRIMARY KEY, Vessel_ID int REFERENCES vessel(Vessel_ID), Departure_Port int REFERENCES port(Port_ID), Landing_Port int REFERENCES port(Port_ID), Days int, Species text, Catch_Tons real, Earnings real, Year int);
INSERT INTO port VALUES (1,'Vigo','Spain',120,'Y'),(2,'Bergen','Norway',85,'Y'),(3,'Oban','Scotland',30,'N'),(4,'Bodo','Norway',45,'N');
INSERT INTO captain VALUES (1,'Erik Dahl',57,'Narvik',38),(2,'Pablo Rey',44,'Cadiz',20),(3,'Fiona Muir',36,'Wick',12);
INSERT INTO vessel VALUES (1,'Sea Wolf','trawler','Ulvik Yard',1994,860,14,18,1),(2,'Santa Ana','seiner','Astano',2009,540,16,12,2),(3,'Morning Gull','longliner','Ulvik Yard',2018,210,11,6,1);
INSERT INTO voyage VALUES (1,1,2,2,21,'cod',140,390000,2021),(2,2,1,3,9,'mackerel',95,120000,2022),(3,1,2,1,30,'herring',260,210000,2022);

CREATE TABLE explorer (Explorer_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Sex text, Profession text, Weight_kg real);
CREATE TABLE vessel (Vessel_ID int PRIMARY KEY, Name text, Builder text, Launch_Year int, Length_m real, Tonnage int, Is_Icebreaker text);
CREATE TABLE expedition (Expedition_ID int PRIMARY KEY, Title text, Region text, Year int, Duration_Days int, Budget real, Sponsor text, Num_of_Dogs int, Vessel_ID int REFERENCES vessel(Vessel_ID));
CREATE TABLE participation (Expedition_ID int REFERENCES expedition(Expedition_ID), Explorer_ID int REFERENCES explorer(Explorer_ID), Role text, Wage real, PRIMARY KEY (Expedition_ID, Explorer_ID));
INSERT INTO explorer VALUES (1,'Ingrid Moe','Norway',1961,'F','Geologist',64),(2,'Paul Garnier','France',1975,'M','Doctor',82),(3,'Tom Reeve','Canada',1983,'M','Photographer',90),(4,'Aiko Mori','Japan',1990,'F','Biologist',55);
INSERT INTO vessel VALUES (1,'Petrel','Nordvik Yard',1978,88,4200,'T'),(2,'Snow Goose','Clyde Marine',1995,61,1900,'F'),(3,'Narwhal','Nordvik Yard',2008,120,9000,'T');
INSERT INTO expedition VALUES (1,'White Horizon','Antarctica',2004,140,900000,'Boreal Trust',24,1),(2,'Long Night','Greenland',2011,75,350000,'Ocean Fund',40,2),(3,'Ice Drift','Svalbard',2018,210,1500000,'Boreal Trust',0,1);
INSERT INTO participation VALUES (1,1,'Leader',30000),(1,2,'Medic',22000),(2,1,'Navigator',15000),(3,3,'Cook',18000);

CREATE TABLE glacier (Glacier_ID int PRIMARY KEY, Name text, Country text, Mountain_Range text, Length_km real, Area_km2 real, Thickness_m int, Is_Retreating text);
CREATE TABLE scientist (Scientist_ID int PRIMARY KEY, Name text, Country text, Birth_Year int, Sex text, Institute text, Num_of_Papers int);
CREATE TABLE survey (Survey_ID int PRIMARY KEY, Glacier_ID int REFERENCES glacier(Glacier_ID), Leader_ID int REFERENCES scientist(Scientist_ID), Year int, Method text, Days int, Cost int);
INSERT INTO glacier VALUES (1,'Aletsch','Switzerland','Alps',23,81,900,'T'),(2,'Baltoro','Pakistan','Karakoram',63,520,400,'F'),(3,'Nigard','Norway','Breheimen',9,48,300,'T'),(4,'Pasterze','Austria','Alps',8,17,180,'T');
INSERT INTO scientist VALUES (1,'Ingrid Moe','Norway',1971,'F','Polar Centre',44),(2,'Luc Favre','France',1984,'M','Ice Lab',12),(3,'Aiko Mori','Japan',1990,'F','Ice Lab',7);
INSERT INTO survey VALUES (1,1,1,2015,'Radar',12,30000),(2,2,2,2018,'Drone',30,52000),(3,1,2,2020,'Ice Core',21,76000);

CREATE TABLE cave (Cave_ID int PRIMARY KEY, Name text, Country text, Rock_Type text, Length_km real, Depth_m int, Year_Discovered int, Num_of_Entrances int, Open_to_Public text);
CREATE TABLE caver (Caver_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Sex text, Club text);
CREATE TABLE survey (Survey_ID int PRIMARY KEY, Cave_ID int REFERENCES cave(Cave_ID), Leader_ID int REFERENCES caver(Caver_ID), Year int, Method text, Metres_Mapped int, Duration_Days int);
INSERT INTO cave VALUES (1,'Raven Pot','Slovenia','Limestone',12.4,610,1921,3,'F'),(2,'Glass Hollow','Mexico','Gypsum',4.1,120,1987,1,'T'),(3,'Ember Tube','Iceland','Basalt',1.9,35,1954,2,'T'),(4,'Echo Sink','Slovenia','Dolomite',22,940,2003,1,'F');
INSERT INTO caver VALUES (1,'Nika Zupan','Slovenia',1984,'F','Karst Rovers'),(2,'Luc Perrin','France',1969,'M','Deep Lamps'),(3,'Ada Ricci','Italy',1995,'F','Deep Lamps');
INSERT INTO survey VALUES (1,1,1,2015,'Laser',2400,12),(2,1,2,2018,'Tape',800,5),(3,2,2,2018,'Sonar',450,3),(4,4,1,2021,'Laser',5100,20);

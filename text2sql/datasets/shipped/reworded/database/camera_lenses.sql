CREATE TABLE Maker (MakerID int PRIMARY KEY, Maker text, Country text, FoundedYear int, Employees int, RevenueMillions real);
CREATE TABLE Lens (LensID int PRIMARY KEY, Model text, MakerID int REFERENCES Maker(MakerID), Category text, Mount text, FocalLengthMm int, WeightG int, NumElements int, Price real, ReleaseYear int, Autofocus text, Stabilized text);
CREATE TABLE Review (ReviewID int PRIMARY KEY, LensID int REFERENCES Lens(LensID), Reviewer text, Publication text, Score real, SharpnessRank int, Year int, Verdict text);
INSERT INTO Maker VALUES (1,'Hikari','Japan',1937,14000,3200),(2,'Glaswerk','Germany',1891,2100,640),(3,'Mingtai','China',2013,350,45);
INSERT INTO Lens VALUES (1,'Aria 50',1,'Standard','HX',50,310,8,450,2015,'Y','N'),(2,'Falcon 400 Pro',1,'Telephoto','HX',400,2900,17,8900,2020,'Y','Y'),(3,'Nahblick 90',2,'Macro','GM',90,620,11,2100,2009,'N','N'),(4,'Orb 8',3,'Fisheye','GM',8,270,10,220,2021,'N','N');
INSERT INTO Review VALUES (1,1,'Tess Young','Shutter Weekly',8.1,12,2016,'Great value'),(2,2,'Arun Das','Photo Lab',9.6,1,2020,'Superb but heavy'),(3,2,'Tess Young','Shutter Weekly',9.2,2,2021,'Fast focus'),(4,3,'Arun Das','Photo Lab',7.4,9,2010,'Slow to use');

CREATE TABLE Maker (Id int PRIMARY KEY, Brand text, Full_Name text, Country text, Founded int, CEO text, Sales_in_Million real);
CREATE TABLE Movement (Id int PRIMARY KEY, Calibre text, Type text, Jewels int, Reserve_Hours int, Thickness_mm real);
CREATE TABLE Watch (Id int PRIMARY KEY, Model text, Maker int REFERENCES Maker(Id), Movement int REFERENCES Movement(Id), Case_Metal text, Diameter_mm int, Price real, Launch_Year int, Waterproof text);
INSERT INTO Maker VALUES (1,'Aubert','Aubert et Fils SA','Switzerland',1848,'Claire Aubert',640),(2,'Hoshi','Hoshi Precision Ltd','Japan',1931,'Jun Ueda',910),(3,'Falk','Falk Uhren GmbH','Germany',1994,'Jens Falk',55);
INSERT INTO Movement VALUES (1,'A21','automatic',25,70,4.6),(2,'Q5','quartz',3,17000,2.1),(3,'M9','manual',19,44,3.3);
INSERT INTO Watch VALUES (1,'Sea Diver',1,1,'steel',42,5200,2015,'T'),(2,'Slimline',2,2,'titanium',36,380,2020,'T'),(3,'Regent',1,3,'gold',38,18500,2008,'F'),(4,'Pilot One',3,1,'steel',44,2900,2020,'F');

CREATE TABLE Dairy (DairyId int PRIMARY KEY, Name text, Region text, Owner text, YearFounded int, NumOfCows int, Organic text, AnnualRevenue real);
CREATE TABLE Cheese (CheeseId int PRIMARY KEY, Cheese text, MilkType text, Texture text, AgingMonths int, FatPercent real, PricePerKg real, DairyId int REFERENCES Dairy(DairyId));
CREATE TABLE Shop (ShopId int PRIMARY KEY, Name text, City text, Manager text, FloorArea int);
CREATE TABLE Stock (ShopId int REFERENCES Shop(ShopId), CheeseId int REFERENCES Cheese(CheeseId), Wheels int, Discount real, PRIMARY KEY (ShopId, CheeseId));
INSERT INTO Dairy VALUES (1,'Meadowbrook','Normandy','Luc Perrin',1932,140,'Y',820000),(2,'High Pasture','Savoy','Anne Roux',1978,65,'N',410000),(3,'Willow Farm','Somerset','Ted Cole',2009,220,'Y',990000);
INSERT INTO Cheese VALUES (1,'White Moon','cow','soft',1,45,18,1),(2,'Alpine Gold','cow','hard',18,32,29,2),(3,'Little Billy','goat','soft',2,24,34,2),(4,'Blue Ewe','sheep','crumbly',6,38,41,3);
INSERT INTO Shop VALUES (1,'The Rind','Bristol','Kate Lowe',80),(2,'Curd Corner','Lyon','Paul Vidal',45),(3,'Wedge','Geneva','Nina Graf',120);
INSERT INTO Stock VALUES (1,1,12,0),(1,4,3,10),(2,2,20,5);

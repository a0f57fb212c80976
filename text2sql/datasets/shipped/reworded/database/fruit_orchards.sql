CREATE TABLE Orchard (Orchard_ID int PRIMARY KEY, Orchard text, Owner text, Valley text, Area_Acres real, Year_Planted int, Num_Trees int, Organic text, Soil text);
CREATE TABLE Variety (Variety_ID int PRIMARY KEY, Name text, Fruit text, Colour text, Origin text, Sugar_Brix real, Ripening_Month text, Shelf_Life_Days int);
CREATE TABLE Harvest (Orchard_ID int REFERENCES Orchard(Orchard_ID), Variety_ID int REFERENCES Variety(Variety_ID), Year int, Yield_Tonnes real, Price_Per_Kg real, Pickers int, Quality_Class text, PRIMARY KEY (Orchard_ID, Variety_ID, Year));
INSERT INTO Orchard VALUES (1,'Bramble Hill','Joan Pike','Okanagan',48,1962,5200,'Yes','Loam'),(2,'Sunridge','Marco Bell','Yakima',130,1994,16000,'No','Sandy'),(3,'Cold Spring','Joan Pike','Hudson',22,2011,2400,'Yes','Clay');
INSERT INTO Variety VALUES (1,'Fuji','Apple','Red','Japan',15.5,'October',120),(2,'Comice','Pear','Green','France',14,'September',45),(3,'Rainier','Cherry','Yellow','USA',20,'June',7);
INSERT INTO Harvest VALUES (1,1,2021,310,0.9,24,'Premium'),(2,3,2022,180,4.5,70,'Standard'),(1,2,2022,95,1.3,12,'Juice');

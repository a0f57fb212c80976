CREATE TABLE Maker (Maker_ID int PRIMARY KEY, Name text, Country text, Founder text, Founded_Year int, Num_Employees int, Parent_ID int REFERENCES Maker(Maker_ID));
CREATE TABLE Toy (Toy_ID int PRIMARY KEY, Name text, Maker_ID int REFERENCES Maker(Maker_ID), Category text, Material text, Min_Age int, Price real, Needs_Batteries text, Launch_Year int);
CREATE TABLE Market (Market_ID int PRIMARY KEY, Country text, Continent text, Child_Population_Million real, Currency text);
CREATE TABLE Toy_Sales (Toy_ID int REFERENCES Toy(Toy_ID), Market_ID int REFERENCES Market(Market_ID), Units_Sold int, Customer_Rating real, PRIMARY KEY (Toy_ID, Market_ID));
INSERT INTO Maker VALUES (1,'Brightplay','Denmark','Ole Sand',1934,5200,NULL),(2,'Tinker Tots','Germany','Greta Hahn',1988,340,1),(3,'Robo Kid','Japan','Ken Mori',2005,900,1),(4,'Woodkin','Germany','Max Baum',1961,75,NULL);
INSERT INTO Toy VALUES (1,'Castle Blocks',1,'construction','plastic',6,49,'F',1998),(2,'Baby Bella',2,'doll','fabric',2,19,'F',2010),(3,'Dino Bot',3,'robot','plastic',8,89,'T',2020),(4,'Farm Jigsaw',2,'puzzle','wood',3,12,'F',2015);
INSERT INTO Market VALUES (1,'France','Europe',11.5,'Euro'),(2,'Mexico','America',31,'Peso'),(3,'Korea','Asia',6,'Won');
INSERT INTO Toy_Sales VALUES (1,1,80000,4.7),(1,2,45000,4.5),(3,1,12000,3.9),(2,2,30000,4.2);

CREATE TABLE Brand (BrandID int PRIMARY KEY, Brand text, Country text, FoundedYear int, WarrantyYears int);
CREATE TABLE Tool (ToolID int PRIMARY KEY, ModelName text, Category text, HandleMaterial text, WeightGrams int, LengthCm int, ListPrice real, IsPowered text, BrandID int REFERENCES Brand(BrandID));
CREATE TABLE Shop (ShopID int PRIMARY KEY, Name text, Town text, FloorArea int, Manager text);
CREATE TABLE Stock (ShopID int REFERENCES Shop(ShopID), ToolID int REFERENCES Tool(ToolID), Qty int, DiscountPct int, PRIMARY KEY (ShopID, ToolID));
INSERT INTO Brand VALUES (1,'Oakhand','England',1890,10),(2,'Verdeo','Italy',1977,2),(3,'Nordklipp','Sweden',1951,5);
INSERT INTO Tool VALUES (1,'Deep Digger','Spade','Ash',2100,105,45,'F',1),(2,'Trim Pro','Hedge Trimmer','Plastic',3400,98,139,'T',2),(3,'Leaf King','Rake','Aluminium',800,160,22,'F',3),(4,'Snip Mini','Shears','Plastic',210,19,17,'F',3);
INSERT INTO Shop VALUES (1,'Potting Shed','Ely',300,'Joan Pike'),(2,'Green Corner','Bath',850,'Tom Ash'),(3,'Root and Branch','Bath',120,'Una Bell');
INSERT INTO Stock VALUES (1,1,14,0),(1,3,30,10),(2,1,6,15),(2,2,4,20);

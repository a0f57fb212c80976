CREATE TABLE company (Company_ID int PRIMARY KEY, Name text, Headquarters text, Revenue_Million real, Founding_Year int, Is_Listed text);
CREATE TABLE mill (Mill_ID int PRIMARY KEY, Name text, Town text, River text, Opened int, Workers int, Capacity_Tonnes int, Num_Machines int, Company_ID int REFERENCES company(Company_ID));
CREATE TABLE paper (Paper_ID int PRIMARY KEY, Trade_Name text, Purpose text, Weight_gsm int, Brightness int, Recycled text, Price_per_Tonne real);
CREATE TABLE production (Mill_ID int REFERENCES mill(Mill_ID), Paper_ID int REFERENCES paper(Paper_ID), Year int, Tonnes int, Water_Used_m3 int, PRIMARY KEY (Mill_ID, Paper_ID, Year));
INSERT INTO company VALUES (1,'Norrfiber','Oslo',820,1899,'T'),(2,'Maple Pulp','Montreal',460,1952,'F'),(3,'Kami Works','Osaka',1300,1931,'T');
INSERT INTO mill VALUES (1,'Fossum Mill','Skien','Glomma',1910,340,200000,3,1),(2,'Beaver Falls','Hull','Ottawa',1968,520,410000,5,2),(3,'Lakeside','Moss','Glomma',1999,110,90000,1,1);
INSERT INTO paper VALUES (1,'SnowCopy','Printing',80,98,'N',950),(2,'ToughBox','Packaging',220,40,'Y',610),(3,'SoftLeaf','Tissue',18,85,'Y',1200);
INSERT INTO production VALUES (1,1,2020,120000,900000),(2,2,2020,300000,1500000),(3,3,2021,45000,400000),(1,2,2021,50000,280000);

CREATE TABLE Company (Company_ID int PRIMARY KEY, Name text, Headquarters text, Founded int, Revenue_Million real, Num_of_Plants int, Is_Listed text);
CREATE TABLE Plant (Plant_ID int PRIMARY KEY, Name text, Province text, Opened_Year int, Capacity_Tonnes int, Workers int, Status text, Company_ID int REFERENCES Company(Company_ID));
CREATE TABLE Kiln (Kiln_ID int PRIMARY KEY, Plant_ID int REFERENCES Plant(Plant_ID), Process text, Fuel text, Length_m real, Max_Temp_C int, CO2_Tonnes int, Installed_Year int);
INSERT INTO Company VALUES (1,'Greystone','Lyon',1921,840,12,'Y'),(2,'Titan Rock','Porto',1975,310,4,'N'),(3,'Calcia Nova','Turin',2003,95,1,'Y');
INSERT INTO Plant VALUES (1,'Quarry Bend','Alberta',1968,900000,320,'Operating',1),(2,'Red Bluff','Ontario',1994,1500000,410,'Operating',2),(3,'Lakeside Works','Ontario',1955,400000,60,'Mothballed',1);
INSERT INTO Kiln VALUES (1,1,'Wet','Coal',150,1420,520000,1968),(2,1,'Dry','Gas',70,1450,300000,2005),(3,2,'Dry','Biomass',65,1480,210000,2016);

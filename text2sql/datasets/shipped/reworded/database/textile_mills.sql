CREATE TABLE mill (Mill_ID int PRIMARY KEY, Name text, Town text, Country text, Year_Founded int, Num_of_Workers int, Num_of_Looms int, Power_Source text, Still_Operating text);
CREATE TABLE fabric (Fabric_ID int PRIMARY KEY, Name text, Fibre text, Weave text, Weight_gsm int, Width_cm int, Price_per_Metre real);
CREATE TABLE production (Mill_ID int REFERENCES mill(Mill_ID), Fabric_ID int REFERENCES fabric(Fabric_ID), Year int, Metres_Woven int, Defect_Rate real, PRIMARY KEY (Mill_ID, Fabric_ID, Year));
INSERT INTO mill VALUES (1,'Beckfoot','Keighley','England',1841,220,90,'Water','Y'),(2,'Lanificio Alto','Biella','Italy',1902,410,160,'Electric','Y'),(3,'Sabar Works','Surat','India',1968,1300,640,'Electric','Y'),(4,'Old Union','Oldham','England',1876,0,45,'Steam','N');
INSERT INTO fabric VALUES (1,'Moor Tweed','Wool','Twill',420,150,38),(2,'Summer Poplin','Cotton','Plain',115,140,7.5),(3,'Royal Satin','Silk','Satin',90,112,52),(4,'Work Denim','Cotton','Twill',390,152,11);
INSERT INTO production VALUES (1,1,2020,54000,1.2),(2,1,2021,88000,0.6),(2,3,2021,21000,0.9),(3,2,2020,900000,2.8),(3,4,2022,640000,2.1);

CREATE TABLE castle (Castle_ID int PRIMARY KEY, Name text, Shire text, Style text, Year_Built int, Num_Towers int, Has_Moat text, Admission real, Annual_Visitors int);
CREATE TABLE donor (Donor_ID int PRIMARY KEY, Name text, Occupation text, Age int, Residence text, Membership text);
CREATE TABLE donation (Donation_ID int PRIMARY KEY, Donor_ID int REFERENCES donor(Donor_ID), Castle_ID int REFERENCES castle(Castle_ID), Amount real, Year int);
CREATE TABLE restoration (Restoration_ID int PRIMARY KEY, Castle_ID int REFERENCES castle(Castle_ID), Part text, Contractor text, Cost real, Months int, Completed text);
INSERT INTO castle VALUES (1,'Ravenhold','Cumbria','Norman',1120,6,'T',14,82000),(2,'Dunmere','Fife','Gothic',1390,3,'F',9,31000),(3,'Highcliff Keep','Cumbria','Tudor',1540,2,'F',0,12000);
INSERT INTO donor VALUES (1,'Edith Vane','Lawyer',71,'Chester','Gold'),(2,'Colin Marsh','Teacher',44,'Perth','Silver'),(3,'Priya Nair','Architect',36,'Chester','Bronze');
INSERT INTO donation VALUES (1,1,1,5000,2018),(2,1,2,1200,2020),(3,2,1,150,2020);
INSERT INTO restoration VALUES (1,1,'Roof','Mason Bros',240000,14,'T'),(2,1,'Gatehouse','Oldstone Ltd',90000,6,'F'),(3,2,'Chapel','Mason Bros',130000,10,'T');

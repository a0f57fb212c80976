CREATE TABLE finder (Finder_ID int PRIMARY KEY, Name text, Nationality text, Occupation text, Birth_Year int, Sex text);
CREATE TABLE museum (Museum_ID int PRIMARY KEY, Name text, City text, Founded int, Num_of_Staff int);
CREATE TABLE meteorite (Meteorite_ID int PRIMARY KEY, Name text, Class text, Mass_kg real, Country text, Year_Found int, Fall_Observed text, Finder_ID int REFERENCES finder(Finder_ID));
CREATE TABLE fragment (Fragment_ID int PRIMARY KEY, Meteorite_ID int REFERENCES meteorite(Meteorite_ID), Museum_ID int REFERENCES museum(Museum_ID), Weight_g real, Price_Paid real, On_Display text);
INSERT INTO finder VALUES (1,'Omar Idrissi','Morocco','Shepherd',1961,'M'),(2,'Elena Ruiz','Chile','Geologist',1978,'F'),(3,'Tom Baird','Australia','Farmer',1944,'M');
INSERT INTO museum VALUES (1,'Hall of Stones','Vienna',1876,120),(2,'Orbit House','Perth',1984,35),(3,'Desert Gallery','Rabat',2003,18);
INSERT INTO meteorite VALUES (1,'Black Dune','Chondrite',42.5,'Morocco',1999,'T',1),(2,'Salar Alto','Iron',610,'Chile',2008,'F',2),(3,'Red Creek','Pallasite',88,'Australia',1972,'F',3);
INSERT INTO fragment VALUES (1,1,1,350,4200,'Y'),(2,2,2,1800,9000,'N'),(3,3,1,75,2600,'Y');

CREATE TABLE site (Site_ID int PRIMARY KEY, Name text, Country text, Period text, Area_sq_m real, Year_Discovered int, Is_Protected text);
CREATE TABLE archaeologist (Archaeologist_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Gender text, University text, Num_of_Publications int);
CREATE TABLE dig (Dig_ID int PRIMARY KEY, Site_ID int REFERENCES site(Site_ID), Leader_ID int REFERENCES archaeologist(Archaeologist_ID), Year int, Duration_Days int, Budget real, Sponsor text);
CREATE TABLE artifact (Artifact_ID int PRIMARY KEY, Dig_ID int REFERENCES dig(Dig_ID), Description text, Material text, Weight_g real, Depth_cm real, Condition text);
INSERT INTO site VALUES (1,'Tell Amra','Jordan','Bronze Age',5400,1921,'T'),(2,'Kastri Hill','Greece','Iron Age',2100,1968,'F'),(3,'Red Barrow','England','Neolithic',800,1890,'T'),(4,'Villa Serena','Italy','Roman',3300,1999,'F');
INSERT INTO archaeologist VALUES (1,'Ines Moreau','French',1961,'F','Lyon',44),(2,'Karl Brandt','German',1975,'M','Bonn',18),(3,'Mona Saleh','Egyptian',1984,'F','Cairo',9);
INSERT INTO dig VALUES (1,1,1,2004,60,90000,'Heritage Fund'),(2,2,2,2012,35,42000,'Orion Trust'),(3,1,2,2018,90,130000,'Heritage Fund');
INSERT INTO artifact VALUES (1,1,'ritual dagger','bronze',410,180,'intact'),(2,2,'oil lamp','clay',220,65,'broken'),(3,3,'signet ring','gold',14,240,'intact'),(4,3,'comb','bone',30,90,'worn');

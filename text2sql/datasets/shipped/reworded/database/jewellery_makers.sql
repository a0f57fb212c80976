CREATE TABLE Jeweller (Jeweller_ID int PRIMARY KEY, Name text, Birthplace text, Year_Born int, Workshop text, Num_Awards int, Is_Master text);
CREATE TABLE Piece (Piece_ID int PRIMARY KEY, Title text, Category text, Metal text, Weight_Grams real, Price real, Year_Made int, Sold text, Jeweller_ID int REFERENCES Jeweller(Jeweller_ID));
CREATE TABLE Gemstone (Gem_ID int PRIMARY KEY, Name text, Color text, Hardness real, Mined_In text, Cost_per_Carat real);
CREATE TABLE Setting (Piece_ID int REFERENCES Piece(Piece_ID), Gem_ID int REFERENCES Gemstone(Gem_ID), Cut text, Carats real, Num_Stones int, PRIMARY KEY (Piece_ID, Gem_ID));
INSERT INTO Jeweller VALUES (1,'Adele Faure','Geneva',1955,'Atelier Lune',7,'T'),(2,'Vikram Soni','Jaipur',1980,'Amber Court',3,'T'),(3,'Tess Byrne','Dublin',1994,'Atelier Lune',0,'F');
INSERT INTO Piece VALUES (1,'Moon Drop','Necklace','Platinum',38,14500,2015,'T',1),(2,'Lotus Band','Ring','Gold',9,3200,2020,'F',2),(3,'Ivy Pin','Brooch','Silver',14,420,2022,'F',1);
INSERT INTO Gemstone VALUES (1,'Ruby','red',9,'Myanmar',1800),(2,'Emerald','green',7.5,'Colombia',1400),(3,'Opal','white',6,'Australia',120),(4,'Sapphire','blue',9,'Australia',900);
INSERT INTO Setting VALUES (1,4,'Pear',4.2,3),(2,1,'Oval',1.1,1),(2,2,'Round',0.6,6);

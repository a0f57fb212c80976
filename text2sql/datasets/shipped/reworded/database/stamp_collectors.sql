CREATE TABLE collector (Collector_ID int PRIMARY KEY, Fname text, Lname text, Sex text, Birth_Year int, City text, Club text, Member_Since int, Num_Albums int);
CREATE TABLE stamp (Stamp_ID int PRIMARY KEY, Name text, Issuing_Country text, Issue_Year int, Colour text, Motif text, Face_Value real, Catalogue_Value real, Print_Run int, Is_Misprint text);
CREATE TABLE holding (Collector_ID int REFERENCES collector(Collector_ID), Stamp_ID int REFERENCES stamp(Stamp_ID), Condition text, Copies int, Year_Acquired int, PRIMARY KEY (Collector_ID, Stamp_ID));
CREATE TABLE sale (Sale_ID int PRIMARY KEY, Stamp_ID int REFERENCES stamp(Stamp_ID), Seller_ID int REFERENCES collector(Collector_ID), Buyer_ID int REFERENCES collector(Collector_ID), Price real, Sale_Date text, Venue text);
INSERT INTO collector VALUES (1,'Edith','Crane','F',1946,'Norwich','Penny Circle',1970,42),(2,'Jonas','Berg','M',1981,'Malmo','Nordic Post',2005,9),(3,'Wei','Lim','M',1999,'Norwich','Penny Circle',2020,2);
INSERT INTO stamp VALUES (1,'Blue Heron','Sweden',1912,'Blue','Birds',5,1400,20000,'F'),(2,'Inverted Clipper','Canada',1935,'Red','Ships',10,52000,100,'T'),(3,'Alpine Express','Switzerland',1968,'Green','Trains',30,12,4000000,'F');
INSERT INTO holding VALUES (1,1,'Mint',2,1988),(1,2,'Used',1,2022),(2,3,'Damaged',6,2010),(3,1,'Used',1,2023);
INSERT INTO sale VALUES (1,2,2,1,48000,'2022-10-01','Auction'),(2,1,1,3,900,'2023-03-12','Fair'),(3,3,3,2,10,'2023-06-30','Online');

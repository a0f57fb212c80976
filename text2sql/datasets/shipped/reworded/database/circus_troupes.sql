CREATE TABLE troupe (Troupe_ID int PRIMARY KEY, Name text, Ringmaster text, Home_Country text, Year_Formed int, Tent_Capacity int, Num_of_Trucks int, Has_Animals text);
CREATE TABLE performer (Performer_ID int PRIMARY KEY, Name text, Stage_Name text, Act text, Age int, Gender text, Hometown text, Weekly_Pay real, Troupe_ID int REFERENCES troupe(Troupe_ID), Trainer_ID int REFERENCES performer(Performer_ID));
CREATE TABLE tour_stop (Stop_ID int PRIMARY KEY, Troupe_ID int REFERENCES troupe(Troupe_ID), Town text, Year int, Nights int, Ticket_Price real, Tickets_Sold int);
INSERT INTO troupe VALUES (1,'Cirque Lune','Odile Marchand','France',1984,1400,22,'F'),(2,'Varga Brothers','Bela Varga','Hungary',1921,2200,40,'T'),(3,'Tiny Top','Sue Platt','Australia',2012,300,3,'F');
INSERT INTO performer VALUES (1,'Henri Bloc','Pompon','Clown',61,'M','Lille',900,1,NULL),(2,'Lili Toth','The Swallow','Trapeze',26,'F','Szeged',1300,2,NULL),(3,'Max Dunn','Great Maxo','Juggler',19,'M','Perth',550,1,1),(4,'Zoe Hart','Spark','Acrobat',23,'F','Perth',700,3,2);
INSERT INTO tour_stop VALUES (1,1,'Ghent',2019,6,28,7100),(2,2,'Graz',2019,10,22,16000),(3,1,'Graz',2022,4,35,5000),(4,3,'Hobart',2023,2,15,520);

CREATE TABLE Camp (CampID int PRIMARY KEY, CampName text, State text, Theme text, WeeklyFee real, NumCabins int, HasLake text, OpenedYear int);
CREATE TABLE Camper (CamperID int PRIMARY KEY, FirstName text, LastName text, Age int, Gender text, HomeCity text, Allergy text, CanSwim text);
CREATE TABLE Counselor (CounselorID int PRIMARY KEY, Name text, Age int, Skill text, Stipend real, CampID int REFERENCES Camp(CampID));
CREATE TABLE Stay (CamperID int REFERENCES Camper(CamperID), CampID int REFERENCES Camp(CampID), Year int, Weeks int, Rating int, PRIMARY KEY (CamperID, CampID, Year));
INSERT INTO Camp VALUES (1,'Pine Hollow','Maine','Adventure',850,22,'Y',1948),(2,'Starlight','Oregon','Science',1100,12,'N',2003),(3,'Echo Valley','Maine','Music',700,16,'Y',1977);
INSERT INTO Camper VALUES (1,'Mia','Torres',11,'F','Boston','Peanuts','Y'),(2,'Noah','Kemp',14,'M','Denver','Pollen','Y'),(3,'Zoe','Abbott',8,'F','Boston','Dairy','N');
INSERT INTO Counselor VALUES (1,'Jake Orr',22,'Archery',2400,1),(2,'Lena Fox',27,'Canoeing',3100,1),(3,'Wes Yang',19,'Guitar',1900,3);
INSERT INTO Stay VALUES (1,1,2021,2,5),(1,2,2022,1,3),(2,1,2022,4,4);

CREATE TABLE Fair (FairID int PRIMARY KEY, FairName text, Venue text, Year int, Visitors int, Level text);
CREATE TABLE Pupil (PupilID int PRIMARY KEY, FirstName text, LastName text, Sex text, Grade int, BirthDate date, School text);
CREATE TABLE Project (ProjectID int PRIMARY KEY, Title text, Field text, Budget real, Score real, Ranking int, HasPrototype text, PupilID int REFERENCES Pupil(PupilID), FairID int REFERENCES Fair(FairID));
INSERT INTO Fair VALUES (1,'Young Minds','Town Hall',2021,1500,'Regional'),(2,'Bright Sparks','Expo Centre',2022,6200,'National'),(3,'Curious Kids','Town Hall',2023,700,'Local');
INSERT INTO Pupil VALUES (1,'Nadia','Karim','F',10,'2007-04-12','Hillcrest High'),(2,'Owen','Price','M',8,'2009-10-01','Lakeview Academy'),(3,'Sofia','Lund','F',11,'2006-01-27','Hillcrest High');
INSERT INTO Project VALUES (1,'Solar Kettle','Physics',85,92,1,'T',1,1),(2,'Moss as a Filter','Biology',30,81,4,'F',2,1),(3,'Rust Race','Chemistry',45,88,2,'F',1,2);

CREATE TABLE Lifter (LifterID int PRIMARY KEY, Fname text, Lname text, Gender text, Age int, BodyweightKg real, Nation text, Club text);
CREATE TABLE Meet (MeetID int PRIMARY KEY, Title text, City text, Year int, Spectators int, PrizeMoney int, DrugTested int);
CREATE TABLE Result (LifterID int REFERENCES Lifter(LifterID), MeetID int REFERENCES Meet(MeetID), SnatchKg int, JerkKg int, TotalKg int, Place int, PRIMARY KEY (LifterID, MeetID));
INSERT INTO Lifter VALUES (1,'Nino','Beridze','F',24,63,'Georgia','Iron Hall'),(2,'Omar','Saleh','M',31,102,'Egypt','Delta Barbell'),(3,'Piotr','Lis','M',19,81,'Poland','Iron Hall');
INSERT INTO Meet VALUES (1,'Baltic Cup','Riga',2019,1200,8000,1),(2,'Nile Open','Cairo',2021,3000,15000,1),(3,'Winter Classic','Riga',2022,400,2000,0);
INSERT INTO Result VALUES (1,1,98,120,218,1),(2,1,170,205,375,2),(2,2,175,210,385,1);

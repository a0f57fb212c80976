CREATE TABLE Course (CourseID int PRIMARY KEY, CourseName text, County text, Designer text, Terrain text, YearOpened int, NumHoles int, LengthYards int, GreenFee real, IsPrivate int);
CREATE TABLE Golfer (GolferID int PRIMARY KEY, Forename text, Surname text, Country text, Age int, Handicap real, WorldRanking int, HomeCourseID int REFERENCES Course(CourseID));
CREATE TABLE Tournament (TournamentID int PRIMARY KEY, Title text, Year int, CourseID int REFERENCES Course(CourseID), WinnerID int REFERENCES Golfer(GolferID), RunnerUpID int REFERENCES Golfer(GolferID), PrizeMoney real);
CREATE TABLE Scorecard (CardID int PRIMARY KEY, GolferID int REFERENCES Golfer(GolferID), CourseID int REFERENCES Course(CourseID), Strokes int, Birdies int, Weather text);
INSERT INTO Course VALUES (1,'Gull Dunes','Fife','Tom Reid','links',1895,18,6900,140,1),(2,'Oak Valley','Kent','Ann Lacey','parkland',1974,18,6400,60,0),(3,'Heather Moor','Kent','Tom Reid','heathland',1922,9,3100,30,0);
INSERT INTO Golfer VALUES (1,'Sean','Doyle','Ireland',31,0.5,48,1),(2,'Lena','Berg','Sweden',24,1.2,112,2),(3,'Marc','Vidal','Spain',45,4,530,2);
INSERT INTO Tournament VALUES (1,'Coastal Open',2019,1,1,2,250000),(2,'Spring Cup',2021,2,2,3,80000),(3,'Autumn Classic',2022,1,1,3,120000);
INSERT INTO Scorecard VALUES (1,1,1,68,6,'windy'),(2,2,2,71,3,'sunny'),(3,1,2,70,4,'rainy'),(4,3,1,79,1,'windy');

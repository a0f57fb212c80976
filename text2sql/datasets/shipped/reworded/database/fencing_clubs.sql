CREATE TABLE Club (Club_ID int PRIMARY KEY, Name text, Location text, Year_Established int, Annual_Dues real, Num_Pistes int);
CREATE TABLE Fencer (Fencer_ID int PRIMARY KEY, Name text, Weapon text, Hand text, Date_of_Birth text, Height real, Ranking int, Points int, Club_ID int REFERENCES Club(Club_ID));
CREATE TABLE Tournament (Tournament_ID int PRIMARY KEY, Name text, Venue text, Season int, Level text, Attendance int);
CREATE TABLE Bout (Bout_ID int PRIMARY KEY, Tournament_ID int REFERENCES Tournament(Tournament_ID), Victor_ID int REFERENCES Fencer(Fencer_ID), Defeated_ID int REFERENCES Fencer(Fencer_ID), Stage text, Duration_Sec int, Yellow_Cards int);
INSERT INTO Club VALUES (1,'Salle Verte','Nantes',1921,480,10),(2,'Steel Circle','Turin',1987,350,6),(3,'Red Blade','Gdansk',2009,200,4);
INSERT INTO Fencer VALUES (1,'Chloe Barre','Foil','L','1998-03-14',171,3,188,1),(2,'Marco Riva','Sabre','R','1991-11-02',184,11,120,2),(3,'Ola Lis','Foil','R','2004-06-21',166,27,64,2),(4,'Yves Noel','Epee','L','1987-01-09',192,8,140,1);
INSERT INTO Tournament VALUES (1,'Winter Cup','North Hall',2021,'National',900),(2,'Spring Open','City Arena',2022,'Regional',350),(3,'Masters Trophy','North Hall',2022,'International',2400);
INSERT INTO Bout VALUES (1,1,1,3,'Final',510,1),(2,2,3,1,'Semifinal',430,0),(3,1,2,4,'Semifinal',220,2);

CREATE TABLE Team (TeamID int PRIMARY KEY, TeamName text, Country text, Coach text, Founded int, WorldRank int, NumTitles int);
CREATE TABLE Player (PlayerID int PRIMARY KEY, FullName text, Position text, HeightCm int, SpikeReachCm int, BirthYear int, Handed text, IsCaptain int, TeamID int REFERENCES Team(TeamID));
CREATE TABLE Cup (CupID int PRIMARY KEY, CupName text, HostCity text, Year int, PrizeMoney real, ChampionID int REFERENCES Team(TeamID));
CREATE TABLE Fixture (FixtureID int PRIMARY KEY, CupID int REFERENCES Cup(CupID), Stage text, WinnerID int REFERENCES Team(TeamID), LoserID int REFERENCES Team(TeamID), SetsPlayed int, Minutes int, Attendance int);
INSERT INTO Team VALUES (1,'Vistula Storm','Poland','Adam Wrona',1952,2,7),(2,'Rio Ondas','Brazil','Celia Prado',1971,1,9),(3,'Lago Blu','Italy','Enzo Riva',1999,6,1);
INSERT INTO Player VALUES (1,'Jan Sikora','Setter',192,335,1994,'R',1,1),(2,'Davi Luz','Libero',181,310,2001,'L',0,2),(3,'Piero Conti','Blocker',208,362,1990,'R',1,3);
INSERT INTO Cup VALUES (1,'Amber Cup','Gdansk',2018,200000,1),(2,'Coral Cup','Recife',2021,350000,2),(3,'Alpine Cup','Turin',2022,120000,2);
INSERT INTO Fixture VALUES (1,1,'Final',1,2,5,142,9000),(2,2,'Semifinal',2,3,3,78,6100),(3,3,'Group',2,1,4,105,2500);

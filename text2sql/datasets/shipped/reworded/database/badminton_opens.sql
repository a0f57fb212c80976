CREATE TABLE Player (PlayerID int PRIMARY KEY, FirstName text, LastName text, Country text, Gender text, Hand text, HeightCm int, WorldRank int, BirthYear int);
CREATE TABLE Tournament (TournamentID int PRIMARY KEY, Title text, City text, Country text, Year int, Tier text, PrizeUSD int, NumCourts int);
CREATE TABLE Matches (MatchID int PRIMARY KEY, TournamentID int REFERENCES Tournament(TournamentID), VictorID int REFERENCES Player(PlayerID), DefeatedID int REFERENCES Player(PlayerID), Stage text, DurationMin int, Spectators int, LongestRally int);
INSERT INTO Player VALUES (1,'Mads','Holm','Denmark','M','Left',188,4,1996),(2,'Arif','Putra','Indonesia','M','Right',172,9,2000),(3,'Yui','Mori','Japan','F','Right',161,2,1998),(4,'Priya','Nair','India','F','Left',174,15,2003);
INSERT INTO Tournament VALUES (1,'Harbour Open','Odense','Denmark',2021,'Gold',750000,5),(2,'Monsoon Open','Pune','India',2022,'Silver',400000,4),(3,'Sakura Open','Osaka','Japan',2023,'Bronze',150000,6);
INSERT INTO Matches VALUES (1,1,1,2,'Final',78,5200,61),(2,2,3,4,'Semifinal',44,2100,38),(3,3,2,1,'Quarterfinal',59,1800,47);

CREATE TABLE beach (BeachID int PRIMARY KEY, Name text, Country text, BreakType text, AvgWaveHeight_m real, WaterTemp_C int);
CREATE TABLE surfer (SurferID int PRIMARY KEY, Name text, Country text, Sex text, BirthDate text, Stance text, WorldRank int, NumTitles int);
CREATE TABLE contest (ContestID int PRIMARY KEY, Title text, BeachID int REFERENCES beach(BeachID), Year int, Sponsor text, Purse_USD int, Spectators int, ChampionID int REFERENCES surfer(SurferID), RunnerUpID int REFERENCES surfer(SurferID));
CREATE TABLE ride (RideID int PRIMARY KEY, ContestID int REFERENCES contest(ContestID), SurferID int REFERENCES surfer(SurferID), Manoeuvre text, Seconds int, Score real, Wipeout int);
INSERT INTO beach VALUES (1,'Shark Ledge','Australia','Reef',3.4,21),(2,'Praia Longa','Portugal','Sand',2.1,16),(3,'Coral Bay','Fiji','Reef',4.2,27);
INSERT INTO surfer VALUES (1,'Kai Moana','USA','M','1996-07-02','Regular',2,5),(2,'Bia Souza','Brazil','F','2002-03-19','Goofy',1,3),(3,'Zac Hill','Australia','M','1989-11-27','Regular',14,1),(4,'Ines Rocha','Portugal','F','2005-01-06','Regular',31,0);
INSERT INTO contest VALUES (1,'Ledge Masters',1,2021,'Saltline',150000,12000,1,3),(2,'Atlantic Open',2,2022,'WaveCo',80000,20000,2,4),(3,'Southern Open',1,2023,'Saltline',200000,15000,3,1);
INSERT INTO ride VALUES (1,1,1,'Barrel',14,9.4,0),(2,1,3,'Aerial',6,2.1,1),(3,2,2,'Cutback',19,8.2,0),(4,3,1,'Aerial',9,7.7,0);

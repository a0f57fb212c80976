CREATE TABLE Runner (RunnerID int PRIMARY KEY, FullName text, Country text, Age int, Sex text, WeightKg real, Club text, WorldRank int);
CREATE TABLE Marathon (MarathonID int PRIMARY KEY, Title text, City text, Month text, FirstHeld int, EntryFee real, PrizeMoney int, Spectators int, Certified int);
CREATE TABLE Result (RunnerID int REFERENCES Runner(RunnerID), MarathonID int REFERENCES Marathon(MarathonID), Year int, Position int, TimeMinutes real, ShoeBrand text, PRIMARY KEY (RunnerID, MarathonID, Year));
INSERT INTO Runner VALUES (1,'Abel Kirwa','Kenya',29,'M',55,'Rift Striders',2),(2,'Hana Tesfa','Ethiopia',24,'F',47,'Highland AC',5),(3,'Joao Pires','Portugal',38,'M',63,'Tagus Harriers',40),(4,'Mei Sato','Japan',31,'F',49,'Highland AC',18);
INSERT INTO Marathon VALUES (1,'Harbour Run','Oslo','May',1981,80,20000,150000,1),(2,'Desert Dash','Tucson','October',2005,120,5000,9000,0),(3,'River Classic','Porto','April',1996,60,35000,70000,1);
INSERT INTO Result VALUES (1,1,2019,1,126.5,'Swift'),(2,1,2021,3,141,'Aero'),(1,3,2021,2,127,'Swift'),(3,3,2019,12,149,'Aero');

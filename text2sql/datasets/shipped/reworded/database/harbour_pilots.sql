CREATE TABLE Harbour (HarbourID int PRIMARY KEY, Name text, Coast text, DepthMetres real, NumBerths int, IsTidal text);
CREATE TABLE Pilot (PilotID int PRIMARY KEY, Name text, Sex text, BirthYear int, LicenceClass text, YearsAtSea int, Retired text, HarbourID int REFERENCES Harbour(HarbourID));
CREATE TABLE Vessel (VesselID int PRIMARY KEY, Name text, Type text, Flag text, Master text, LengthMetres real, GrossTonnage int, YearLaunched int);
CREATE TABLE Pilotage (JobNo int PRIMARY KEY, PilotID int REFERENCES Pilot(PilotID), VesselID int REFERENCES Vessel(VesselID), JobDate date, Direction text, Weather text, DurationMins int, TugsUsed int, Fee real);
INSERT INTO Harbour VALUES (1,'Port Ellis','West',16.5,22,'Y'),(2,'Gull Haven','East',9,6,'N'),(3,'Saltmouth','West',12,11,'Y');
INSERT INTO Pilot VALUES (1,'Ewan Muir','M',1961,'First',28,'N',1),(2,'Kirsten Dahl','F',1983,'Second',12,'N',2),(3,'Joao Pinto','M',1952,'First',35,'Y',1);
INSERT INTO Vessel VALUES (1,'Ocean Star','Tanker','Liberia','P. Novak',250,62000,2008),(2,'Island Queen','Ferry','Norway','L. Moe',140,15000,1996),(3,'Star Trader','Container','Panama','H. Cho',335,110000,2019);
INSERT INTO Pilotage VALUES (1,1,1,'2024-01-05','Inbound','Fog',150,3,4200),(2,2,2,'2024-02-12','Outbound','Clear',45,0,650),(3,1,3,'2024-03-08','Inbound','Storm',210,4,7800);

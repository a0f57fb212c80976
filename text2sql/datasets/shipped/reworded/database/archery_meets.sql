CREATE TABLE Club (ClubID int PRIMARY KEY, ClubName text, Region text, YearFormed int, MemberCount int);
CREATE TABLE Archer (ArcherID int PRIMARY KEY, Name text, Gender text, Age int, Country text, BowType text, WorldRank int, LeftHanded int, ClubID int REFERENCES Club(ClubID));
CREATE TABLE Meet (MeetID int PRIMARY KEY, Title text, Venue text, Year int, DistanceMetres int, IsIndoor text, PrizeMoney real, HostClubID int REFERENCES Club(ClubID));
CREATE TABLE Score (ArcherID int REFERENCES Archer(ArcherID), MeetID int REFERENCES Meet(MeetID), Score int, Bullseyes int, Placing int, PRIMARY KEY (ArcherID, MeetID));
INSERT INTO Club VALUES (1,'Yew Tree Bowmen','North',1921,84),(2,'Silver Fletch','South',1988,140),(3,'Falcon Arrows','North',2009,37);
INSERT INTO Archer VALUES (1,'Min-ji Han','F',24,'Korea','Recurve',3,0,2),(2,'Luca Ferri','M',37,'Italy','Compound',18,1,1),(3,'Ida Holm','F',45,'Denmark','Longbow',71,0,3);
INSERT INTO Meet VALUES (1,'Spring Open','Castle Green',2019,70,'F',5000,1),(2,'Winter Cup','Mill Hall',2021,18,'T',2000,2),(3,'Golden Quiver','Castle Green',2022,50,'F',12000,1);
INSERT INTO Score VALUES (1,1,682,31,1),(2,1,655,22,2),(2,2,590,44,1),(3,3,471,6,9);

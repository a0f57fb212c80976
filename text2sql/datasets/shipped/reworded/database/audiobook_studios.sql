CREATE TABLE Studio (Studio_ID int PRIMARY KEY, Name text, City text, Opening_Year int, Num_of_Booths int, Day_Rate real);
CREATE TABLE Narrator (Narrator_ID int PRIMARY KEY, Name text, Gender text, Accent text, Birth_Date text, Fee_per_Hour real, Union_Member text, Num_of_Awards int);
CREATE TABLE Audiobook (Audiobook_ID int PRIMARY KEY, Title text, Author text, Genre text, Language text, Length_Minutes int, Release_Year int, Copies_Sold int, Studio_ID int REFERENCES Studio(Studio_ID));
CREATE TABLE Narration (Narrator_ID int REFERENCES Narrator(Narrator_ID), Audiobook_ID int REFERENCES Audiobook(Audiobook_ID), Role text, Hours_Recorded real, PRIMARY KEY (Narrator_ID, Audiobook_ID));
INSERT INTO Studio VALUES (1,'Quiet Room','Dublin',2003,4,380),(2,'Velvet Mic','Toronto',2014,7,520),(3,'Page Turner Sound','Dublin',2019,2,240);
INSERT INTO Narrator VALUES (1,'Orla Finch','F','Irish','1972-04-09',210,'Y',5),(2,'Marcus Bell','M','Canadian','1985-10-22',160,'Y',1),(3,'Isla Grant','F','Scottish','1997-02-13',95,'N',0);
INSERT INTO Audiobook VALUES (1,'The Salt Road','Anna Kerr','Mystery','English',640,2018,42000,1),(2,'Winter Orbit','Leo Marsh','Fantasy','English',1120,2021,88000,2),(3,'Night Ferry','Anna Kerr','Mystery','French',505,2022,9000,2),(4,'A Small Garden','Yuki Tan','Memoir','English',300,2020,15000,1);
INSERT INTO Narration VALUES (1,1,'Lead',22),(2,2,'Lead',39),(1,2,'Supporting',8),(3,3,'Lead',18);

CREATE TABLE Magazine (Magazine_ID int PRIMARY KEY, Title text, Editor text, Language text, Frequency text, Launched int, Circulation int, Cover_Price real, Still_In_Print text);
CREATE TABLE Poet (Poet_ID int PRIMARY KEY, Name text, Pen_Name text, Citizenship text, Birthplace text, Year_Born int, Gender text, Num_Awards int);
CREATE TABLE Poem (Poem_ID int PRIMARY KEY, Title text, Form text, Theme text, Line_Count int, Poet_ID int REFERENCES Poet(Poet_ID));
CREATE TABLE Appearance (Poem_ID int REFERENCES Poem(Poem_ID), Magazine_ID int REFERENCES Magazine(Magazine_ID), Year int, Page int, Fee real, PRIMARY KEY (Poem_ID, Magazine_ID));
INSERT INTO Magazine VALUES (1,'The Lantern','Maud Ellery','English','Quarterly',1956,8000,7.5,'Y'),(2,'Tinta','Raul Vega','Spanish','Monthly',1988,12000,4,'Y'),(3,'Salt Review','Ian Corr','English','Annual',2004,900,15,'N');
INSERT INTO Poet VALUES (1,'Orla Keane','Wren','Ireland','Galway',1949,'F',6),(2,'Mateo Ruiz','Sombra','Chile','Talca',1977,'M',2),(3,'Ada Obi','Ember','Nigeria','Enugu',1993,'F',0);
INSERT INTO Poem VALUES (1,'Low Tide','Sonnet','Love',14,1),(2,'Moon Orchard','Haiku','Nature',3,2),(3,'The Crossing','Ballad','War',64,1),(4,'Dust Song','Ode','Exile',40,3);
INSERT INTO Appearance VALUES (1,1,1999,12,80),(1,3,2006,4,50),(2,2,2015,31,25),(3,1,2010,7,140);

CREATE TABLE Inventor (Inventor_ID int PRIMARY KEY, Name text, Birthplace text, Nationality text, Born int, Died int, Sex text, Num_of_Patents int, Teacher_ID int REFERENCES Inventor(Inventor_ID));
CREATE TABLE Invention (Invention_ID int PRIMARY KEY, Title text, Field text, Year int, Development_Cost int, Commercialised text, Description text);
CREATE TABLE Credit (Inventor_ID int REFERENCES Inventor(Inventor_ID), Invention_ID int REFERENCES Invention(Invention_ID), Role text, Royalty_Percent real, PRIMARY KEY (Inventor_ID, Invention_ID));
CREATE TABLE Prize (Prize_ID int PRIMARY KEY, Name text, Inventor_ID int REFERENCES Inventor(Inventor_ID), Year int, Amount int, Awarding_Body text);
INSERT INTO Inventor VALUES (1,'Angus Blair','Dundee','Scottish',1841,1919,'M',37,NULL),(2,'Klara Ek','Uppsala','Swedish',1875,1960,'F',12,1),(3,'Ezra Cole','Boston','American',1902,1988,'M',85,2);
INSERT INTO Invention VALUES (1,'Rotary Seeder','Agriculture',1872,4000,'Y','A steam driven seed drill'),(2,'Pocket Telegraph','Communication',1908,15000,'N','A portable signal key'),(3,'Pulse Lamp','Medicine',1941,62000,'Y','An electric lamp for surgery');
INSERT INTO Credit VALUES (1,1,'Lead',60),(2,2,'Lead',45),(1,2,'Adviser',10),(3,3,'Assistant',20);
INSERT INTO Prize VALUES (1,'Copper Medal',1,1880,500,'Engineers Guild'),(2,'Spark Award',2,1912,2000,'Science League'),(3,'Copper Medal',3,1950,7500,'Engineers Guild');

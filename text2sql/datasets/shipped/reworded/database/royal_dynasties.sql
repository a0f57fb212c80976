CREATE TABLE Dynasty (Dynasty_ID int PRIMARY KEY, Name text, Realm text, Start_Year int, End_Year int, Religion text, Motto text);
CREATE TABLE Monarch (Monarch_ID int PRIMARY KEY, Name text, Title text, Sex text, Birth_Year int, Birthplace text, Coronation_Year int, Years_Reigned int, Abdicated text, Dynasty_ID int REFERENCES Dynasty(Dynasty_ID), Parent_ID int REFERENCES Monarch(Monarch_ID));
CREATE TABLE Palace (Palace_ID int PRIMARY KEY, Name text, City text, Year_Completed int, Num_of_Rooms int, Open_to_Public text, Builder_ID int REFERENCES Monarch(Monarch_ID));
CREATE TABLE Residence (Monarch_ID int REFERENCES Monarch(Monarch_ID), Palace_ID int REFERENCES Palace(Palace_ID), Years_Lived int, Season text, PRIMARY KEY (Monarch_ID, Palace_ID));
INSERT INTO Dynasty VALUES (1,'Aldmar','Veldia',1402,1611,'Catholic','Hold fast'),(2,'Corvane','Veldia',1611,1848,'Lutheran','By light and law'),(3,'Teshu','Karesh',1290,1705,'Buddhist','Still waters');
INSERT INTO Monarch VALUES (1,'Edric I','King','M',1370,'Harn',1402,31,'F',1,NULL),(2,'Isolde','Queen','F',1405,'Velde',1433,44,'T',1,1),(3,'Ranu the Wise','Emperor','M',1512,'Kesh',1530,52,'F',3,NULL),(4,'Osk II','King','M',1680,'Velde',1702,9,'T',2,NULL);
INSERT INTO Palace VALUES (1,'Swan Court','Velde',1450,220,'Y',2),(2,'Jade Hall','Kesh',1561,640,'Y',3),(3,'Thorn Keep','Harn',1415,48,'N',1);
INSERT INTO Residence VALUES (1,3,18,'Winter'),(2,1,27,'Summer'),(2,3,10,'Winter'),(3,2,21,'Summer');

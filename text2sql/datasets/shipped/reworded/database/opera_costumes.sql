CREATE TABLE Opera (Opera_ID int PRIMARY KEY, Title text, Composer text, Language text, Premiere_Year int, Num_of_Acts int);
CREATE TABLE Designer (Designer_ID int PRIMARY KEY, Name text, Nationality text, Birth_Date date, Years_Experience int, Daily_Fee real);
CREATE TABLE Costume (Costume_ID int PRIMARY KEY, Name text, Fabric text, Color text, Size text, Weight_kg real, Value real, Needs_Repair text, Designer_ID int REFERENCES Designer(Designer_ID));
CREATE TABLE Wardrobe_Use (Opera_ID int REFERENCES Opera(Opera_ID), Costume_ID int REFERENCES Costume(Costume_ID), Role text, Season int, Nights int, PRIMARY KEY (Opera_ID, Costume_ID, Season));
INSERT INTO Opera VALUES (1,'Tosca','Puccini','Italian',1900,3),(2,'Carmen','Bizet','French',1875,4),(3,'Fidelio','Beethoven','German',1805,2);
INSERT INTO Designer VALUES (1,'Odile Marchand','French','1958-06-14',38,900),(2,'Petr Sykora','Czech','1981-01-27',15,520),(3,'Ines Duarte','Portuguese','1993-10-03',6,300);
INSERT INTO Costume VALUES (1,'Empire Gown','silk','red',  'M',3.2,7800,'N',1),(2,'Matador Jacket','velvet','gold','L',4.5,5400,'Y',2),(3,'Prison Cloak','wool','black','L',2.1,650,'N',2);
INSERT INTO Wardrobe_Use VALUES (1,1,'Floria',2019,12),(2,2,'Escamillo',2021,18),(3,3,'Florestan',2021,7);

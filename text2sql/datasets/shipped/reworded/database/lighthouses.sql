CREATE TABLE lighthouse (Lighthouse_ID int PRIMARY KEY, Name text, Country text, Height_m real, Range_nmi int, Year_Built int, Material text, Num_of_Steps int, Is_Automated text);
CREATE TABLE keeper (Keeper_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Gender text, Hometown text);
CREATE TABLE posting (Lighthouse_ID int REFERENCES lighthouse(Lighthouse_ID), Keeper_ID int REFERENCES keeper(Keeper_ID), Start_Year int, Years_Served int, Salary real, PRIMARY KEY (Lighthouse_ID, Keeper_ID));
INSERT INTO lighthouse VALUES (1,'Gull Point','Scotland',41,22,1844,'Granite',180,'T'),(2,'Cape Sorrow','Norway',28,16,1902,'Iron',112,'F'),(3,'Black Reef','Ireland',53,27,1871,'Brick',240,'T'),(4,'North Horn','Canada',19,12,1955,'Concrete',64,'F');
INSERT INTO keeper VALUES (1,'Angus Reid','Scottish',1921,'M','Oban'),(2,'Liv Dahl','Norwegian',1948,'F','Bergen'),(3,'Sean Foley','Irish',1935,'M','Cork');
INSERT INTO posting VALUES (1,1,1950,12,9000),(2,2,1975,8,14000),(3,1,1962,5,11000);

CREATE TABLE Studio (StudioID int PRIMARY KEY, Name text, Town text, Proprietor text, NumWheels int, MonthlyRent real, OpenToPublic text);
CREATE TABLE Potter (PotterID int PRIMARY KEY, Name text, Sex text, BirthYear int, Country text, Style text, StudioID int REFERENCES Studio(StudioID));
CREATE TABLE Pot (PotID int PRIMARY KEY, Title text, Shape text, Clay text, Glaze text, HeightCm real, FiringTemp int, Price real, PotterID int REFERENCES Potter(PotterID));
INSERT INTO Studio VALUES (1,'Mud Works','Stoke','Helen Ward',12,1500,'Y'),(2,'Kiln Yard','Delft','Piet Bos',5,2100,'N'),(3,'Red Earth','Stoke','Ali Demir',8,900,'Y');
INSERT INTO Potter VALUES (1,'Naomi Kato','F',1966,'Japan','rustic',1),(2,'Owen Price','M',1989,'Wales','modern',1),(3,'Sofia Lima','F',1997,'Portugal','folk',2);
INSERT INTO Pot VALUES (1,'Morning Mist','bowl','porcelain','celadon',9,1280,240,1),(2,'Tall Reed','vase','stoneware','ash',46,1240,520,1),(3,'Harvest','jug','earthenware','tin',24,1050,85,3);

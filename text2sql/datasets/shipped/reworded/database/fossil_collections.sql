CREATE TABLE Species (Species_ID int PRIMARY KEY, Latin_Name text, Common_Name text, Period text, Diet text, Year_Described int);
CREATE TABLE Collector (Collector_ID int PRIMARY KEY, Name text, Nationality text, Birth_Year int, Sex text, Is_Amateur text);
CREATE TABLE Site (Site_ID int PRIMARY KEY, Name text, Country text, Rock_Type text, Elevation_m int);
CREATE TABLE Specimen (Specimen_ID int PRIMARY KEY, Catalog_No text, Species_ID int REFERENCES Species(Species_ID), Collector_ID int REFERENCES Collector(Collector_ID), Site_ID int REFERENCES Site(Site_ID), Body_Part text, Weight_kg real, Year_Found int, Insured_Value int);
INSERT INTO Species VALUES (1,'Stegosaurus stenops','Roof lizard','Jurassic','Herbivore',1887),(2,'Baryonyx walkeri','Heavy claw','Cretaceous','Carnivore',1986),(3,'Oviraptor philoceratops','Egg thief','Cretaceous','Omnivore',1924);
INSERT INTO Collector VALUES (1,'Edith Marsh','British',1931,'F','T'),(2,'Luc Perrin','French',1964,'M','F'),(3,'Ana Sosa','Argentine',1980,'F','F');
INSERT INTO Site VALUES (1,'Red Gulch','Canada','Sandstone',900),(2,'Black Ledge','Portugal','Shale',40),(3,'Wind Basin','Mongolia','Limestone',1400);
INSERT INTO Specimen VALUES (1,'FX-101',1,1,1,'Skull',42.5,1972,90000),(2,'FX-102',2,2,2,'Tooth',0.3,1999,1200),(3,'FX-230',2,1,1,'Femur',61,2004,30000);

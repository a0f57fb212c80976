CREATE TABLE aquarium (Aquarium_ID int PRIMARY KEY, Name text, City text, Opening_Year int, Ticket_Price real, Annual_Visitors int, Num_of_Tanks int);
CREATE TABLE tank (Tank_ID int PRIMARY KEY, Aquarium_ID int REFERENCES aquarium(Aquarium_ID), Theme text, Volume_Litres int, Water_Type text, Temperature_C real, Open_to_Public text);
CREATE TABLE species (Species_ID int PRIMARY KEY, Name text, Family text, Native_Ocean text, Length_cm real, Lifespan_Years int, Diet text, Venomous text);
CREATE TABLE tank_species (Tank_ID int REFERENCES tank(Tank_ID), Species_ID int REFERENCES species(Species_ID), Quantity int, Year_Introduced int, PRIMARY KEY (Tank_ID, Species_ID));
INSERT INTO aquarium VALUES (1,'Blue Planet Hall','Lisbon',1998,22,1100000,40),(2,'Deep World','Osaka',1985,18,2300000,55),(3,'Tide House','Brest',2011,14,300000,16);
INSERT INTO tank VALUES (1,1,'Coral Reef',90000,'salt',26,'T'),(2,1,'Amazon',30000,'fresh',27,'T'),(3,2,'Open Sea',800000,'salt',21,'T'),(4,2,'Nursery',2000,'salt',24,'F');
INSERT INTO species VALUES (1,'Lionfish','Scorpaenidae','Indian',35,15,'carnivore','T'),(2,'Clownfish','Pomacentridae','Pacific',10,8,'omnivore','F'),(3,'Nurse Shark','Ginglymostomatidae','Atlantic',280,25,'carnivore','F'),(4,'Yellow Tang','Acanthuridae','Pacific',20,30,'herbivore','F');
INSERT INTO tank_species VALUES (1,1,6,2010),(1,2,80,2005),(3,3,4,2015),(4,2,120,2020);

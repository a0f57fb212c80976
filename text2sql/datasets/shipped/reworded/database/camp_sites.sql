CREATE TABLE Campsite (Site_ID int PRIMARY KEY, Site_Name text, County text, Altitude_m int, Num_of_Pitches int, Nightly_Price real, Stars int, Dogs_Allowed text, Year_Opened int);
CREATE TABLE Camper (Camper_ID int PRIMARY KEY, First_Name text, Last_Name text, Age int, Sex text, Home_Town text);
CREATE TABLE Stay (Stay_ID int PRIMARY KEY, Site_ID int REFERENCES Campsite(Site_ID), Camper_ID int REFERENCES Camper(Camper_ID), Arrival_Date date, Nights int, Party_Size int, Shelter text, Amount_Paid real);
INSERT INTO Campsite VALUES (1,'Pine Hollow','Devon',120,60,22,4,'Y',1985),(2,'Gull Point','Cornwall',15,140,31,5,'N',2004),(3,'High Tarn','Cumbria',540,25,12,2,'Y',1972),(4,'Mill Farm','Devon',60,30,15,3,'N',2016);
INSERT INTO Camper VALUES (1,'Freya','Dunn',29,'F','Bristol'),(2,'Marcus','Obi',52,'M','Derby'),(3,'Ivy','Chen',19,'F','Bristol');
INSERT INTO Stay VALUES (1,1,1,'2023-07-01',3,2,'Tent',66),(2,2,2,'2023-08-12',7,4,'Caravan',217),(3,1,2,'2022-05-20',2,1,'Campervan',44);

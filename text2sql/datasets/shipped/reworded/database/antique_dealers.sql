CREATE TABLE Dealer (Dealer_ID int PRIMARY KEY, Name text, Shop_Name text, City text, Year_Started int, Rating real, Guild_Member text);
CREATE TABLE Antique (Antique_ID int PRIMARY KEY, Description text, Category text, Material text, Country_of_Origin text, Year_Made int, Height_cm real, Asking_Price real, Restored text, Dealer_ID int REFERENCES Dealer(Dealer_ID));
CREATE TABLE Fair (Fair_ID int PRIMARY KEY, Name text, City text, Month text, Ticket_Price real, Attendance int);
CREATE TABLE Exhibitor (Dealer_ID int REFERENCES Dealer(Dealer_ID), Fair_ID int REFERENCES Fair(Fair_ID), Stand_Fee real, Num_Items_Sold int, PRIMARY KEY (Dealer_ID, Fair_ID));
INSERT INTO Dealer VALUES (1,'Iris Penn','Penn and Daughter','Bath',1976,4.8,'Y'),(2,'Max Adler','The Curio Room','Vienna',1999,4.1,'N'),(3,'Lena Roth','Old Timers','Bath',2015,3.6,'Y');
INSERT INTO Antique VALUES (1,'Longcase clock','Clock','Oak','England',1790,210,6800,'Y',1),(2,'Dragon vase','Ceramics','Porcelain','China',1720,44,15000,'N',2),(3,'Writing desk','Furniture','Walnut','France',1865,78,3200,'Y',1),(4,'Mantel clock','Clock','Brass','France',1901,30,750,'N',2);
INSERT INTO Fair VALUES (1,'Spring Treasures','London','April',18,12000),(2,'Heritage Days','Vienna','October',12,7400),(3,'Winter Finds','London','December',8,3100);
INSERT INTO Exhibitor VALUES (1,1,900,14),(1,2,650,6),(2,2,650,21);

CREATE TABLE van (Van_ID int PRIMARY KEY, Nickname text, Make text, Build_Year int, Mileage int, Freezer_Litres int, Jingle text, Is_Electric text);
CREATE TABLE driver (Driver_ID int PRIMARY KEY, Name text, Age int, Home_Town text, Daily_Wage real, Van_ID int REFERENCES van(Van_ID));
CREATE TABLE treat (Treat_ID int PRIMARY KEY, Name text, Flavour text, Price real, Calories int, Vegan text);
CREATE TABLE sales (Sales_ID int PRIMARY KEY, Van_ID int REFERENCES van(Van_ID), Treat_ID int REFERENCES treat(Treat_ID), Location text, Sale_Date text, Qty int);
INSERT INTO van VALUES (1,'Frosty','Bedford',1978,212000,300,'Greensleeves','F'),(2,'Snowdrop','Ford',2012,88000,450,'Blue Danube','F'),(3,'Sparky','Ford',2022,9000,380,'Greensleeves','T');
INSERT INTO driver VALUES (1,'Gino Russo',61,'Margate',110,1),(2,'Amy Webb',27,'Dover',95,2),(3,'Sid Khan',39,'Margate',100,2);
INSERT INTO treat VALUES (1,'Classic Cone','Vanilla',2.5,210,'F'),(2,'Rocket Lolly','Strawberry',1.5,60,'T'),(3,'Fudge Cone','Chocolate',3.2,340,'F'),(4,'Oat Tub','Vanilla',3.8,180,'T');
INSERT INTO sales VALUES (1,1,1,'Seafront','2023-07-08',140),(2,1,2,'City Park','2023-07-09',85),(3,2,1,'City Park','2023-07-08',96),(4,2,3,'School Gate','2023-07-14',40);

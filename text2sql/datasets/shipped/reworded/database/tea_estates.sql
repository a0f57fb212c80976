CREATE TABLE estate (Estate_ID int PRIMARY KEY, Estate text, District text, Owner text, Area_Hectares real, Altitude int, Founded int, Num_of_Pickers int, Organic text);
CREATE TABLE tea (Tea_ID int PRIMARY KEY, Name text, Variety text, Grade text, Caffeine_mg int, Price_per_kg real, Taste_Score real, Estate_ID int REFERENCES estate(Estate_ID));
CREATE TABLE buyer (Buyer_ID int PRIMARY KEY, Name text, Headquarters text, Revenue_million real);
CREATE TABLE shipment (Shipment_ID int PRIMARY KEY, Tea_ID int REFERENCES tea(Tea_ID), Buyer_ID int REFERENCES buyer(Buyer_ID), Year int, Weight_kg int, Port text);
INSERT INTO estate VALUES (1,'Misty Ridge','Darjeeling','Anil Bose',240,1900,1872,410,'Yes'),(2,'Riverbend','Assam','Mira Das',610,90,1921,980,'No'),(3,'Blue Slope','Nilgiri','Anil Bose',130,1700,1958,150,'Yes');
INSERT INTO tea VALUES (1,'Spring Pearl','White','A',20,140,9.2,1),(2,'Malty Dawn','Black','B',70,18,7.5,2),(3,'Jade Curl','Green','A',35,55,8.4,1),(4,'Amber Twist','Oolong','C',45,40,6.9,2);
INSERT INTO buyer VALUES (1,'Kettle & Co','London',85),(2,'Nordtee','Hamburg',40),(3,'Leaf Union','Dubai',120);
INSERT INTO shipment VALUES (1,1,1,2020,300,'Kolkata'),(2,2,2,2021,9000,'Kolkata'),(3,3,1,2022,800,'Kochi');

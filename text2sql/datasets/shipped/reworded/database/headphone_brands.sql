CREATE TABLE brand (Brand_ID int PRIMARY KEY, Brand text, Country text, Founder text, Year_Founded int, Market_Share_Pct real, Parent_Brand_ID int REFERENCES brand(Brand_ID));
CREATE TABLE headphone (Headphone_ID int PRIMARY KEY, Model text, Style text, Price real, Weight_g int, Battery_Hours int, Wireless text, Release_Year int, Brand_ID int REFERENCES brand(Brand_ID));
CREATE TABLE retailer (Retailer_ID int PRIMARY KEY, Name text, Headquarters text, Num_of_Stores int, Ships_Abroad text);
CREATE TABLE listing (Retailer_ID int REFERENCES retailer(Retailer_ID), Headphone_ID int REFERENCES headphone(Headphone_ID), Units_Sold int, Avg_Rating real, Discount_Pct int, PRIMARY KEY (Retailer_ID, Headphone_ID));
INSERT INTO brand VALUES (1,'Klangwerk','Germany','Otto Reiter',1946,18.5,NULL),(2,'Hibiki','Japan','Aya Sato',1972,24,NULL),(3,'Pulse','USA','Max Dole',2014,6.2,1);
INSERT INTO headphone VALUES (1,'Studio One','Over-ear',349,310,0,'F',2015,1),(2,'Air Mini','In-ear',129,11,8,'T',2022,2),(3,'Run Pro','On-ear',89,145,30,'T',2020,3);
INSERT INTO retailer VALUES (1,'SoundHub','Chicago',85,'Y'),(2,'Gadget Barn','Leeds',12,'N'),(3,'HiFi Corner','Chicago',3,'Y');
INSERT INTO listing VALUES (1,1,1200,4.7,0),(1,2,9800,4.2,10),(2,2,2100,4.0,15),(3,3,300,3.5,25);

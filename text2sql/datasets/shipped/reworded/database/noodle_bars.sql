CREATE TABLE Bar (Bar_ID int PRIMARY KEY, Name text, District text, Head_Chef text, Num_of_Stools int, Open_Year int, Stars real, Takeaway bool);
CREATE TABLE Dish (Dish_ID int PRIMARY KEY, Name text, Noodle text, Broth text, Cuisine text, Calories int, Spice_Level int, Vegetarian bool);
CREATE TABLE Menu (Bar_ID int REFERENCES Bar(Bar_ID), Dish_ID int REFERENCES Dish(Dish_ID), Price real, Bowls_Sold int, Prep_Minutes int, Portion text, PRIMARY KEY (Bar_ID, Dish_ID));
INSERT INTO Bar VALUES (1,'Slurp House','Old Town','Kenji Abe',18,2009,4.6,'T'),(2,'Golden Ladle','Docklands','Lin Hua',40,1996,4.1,'F'),(3,'Steam Alley','Midtown','Mai Pham',12,2021,3.8,'T');
INSERT INTO Dish VALUES (1,'Tonkotsu Classic','Ramen','Pork','Japanese',820,1,'F'),(2,'Fire Bowl','Rice noodle','Beef','Sichuan',690,5,'F'),(3,'Garden Udon','Udon','Miso','Japanese',430,0,'T'),(4,'Hanoi Pho','Rice noodle','Chicken','Vietnamese',480,2,'F');
INSERT INTO Menu VALUES (1,1,13.5,9200,8,'Large'),(2,2,11,6100,10,'Regular'),(1,3,10,2500,6,'Small'),(3,4,9.5,4300,5,'Regular');

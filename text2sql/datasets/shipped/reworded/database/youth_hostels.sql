CREATE TABLE hostel (hostel_id int PRIMARY KEY, name text, town text, country text, num_of_beds int, rating real, opened int, km_to_station real, free_breakfast text);
CREATE TABLE guest (guest_id int PRIMARY KEY, given_name text, surname text, country text, sex text, birth_date date, occupation text, is_member int);
CREATE TABLE stay (stay_id int PRIMARY KEY, hostel_id int REFERENCES hostel(hostel_id), guest_id int REFERENCES guest(guest_id), check_in date, nights int, room_type text, amount_paid real, booking_channel text);
INSERT INTO hostel VALUES (1,'Pine Lodge','Bergen','Norway',64,8.9,1987,1.2,'Y'),(2,'Backpack Barn','Galway','Ireland',110,7.6,2009,0.4,'N'),(3,'Sunny Bunks','Porto','Portugal',42,9.3,2018,2.5,'Y');
INSERT INTO guest VALUES (1,'Lena','Fuchs','Germany','F','2002-04-18','Student',1),(2,'Jack','Moran','Australia','M','1995-11-03','Teacher',0),(3,'Bia','Lopes','Brazil','F','1999-08-27','Designer',1);
INSERT INTO stay VALUES (1,1,1,'2023-06-10',3,'Dorm',96,'Website'),(2,2,2,'2023-07-01',7,'Private',385,'Phone'),(3,3,1,'2023-08-15',2,'Twin',70,'Walk-in');

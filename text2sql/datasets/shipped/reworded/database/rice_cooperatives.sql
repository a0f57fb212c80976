CREATE TABLE cooperative (coop_id int PRIMARY KEY, coop_name text, province text, year_formed int, member_count int, has_mill text);
CREATE TABLE farmer (farmer_id int PRIMARY KEY, full_name text, village text, sex text, birth_year int, land_ha real, coop_id int REFERENCES cooperative(coop_id));
CREATE TABLE variety (variety_id int PRIMARY KEY, variety text, grain_type text, days_to_mature int, price_per_kg real, aromatic int);
CREATE TABLE harvest (harvest_id int PRIMARY KEY, farmer_id int REFERENCES farmer(farmer_id), variety_id int REFERENCES variety(variety_id), year int, season text, weight_kg int, moisture_pct real);
INSERT INTO cooperative VALUES (1,'Golden Paddy','An Giang',1998,420,'Y'),(2,'River Union','Long An',2010,150,'N'),(3,'Green Terrace','An Giang',2017,60,'N');
INSERT INTO farmer VALUES (1,'Tran Mai','Tan Phu','F',1975,2.5,1),(2,'Le Binh','Vinh Hoa','M',1962,6,1),(3,'Pham Lan','Tan Phu','F',1991,1.2,2);
INSERT INTO variety VALUES (1,'Jasmine','Long',110,0.9,1),(2,'Pearl','Short',130,1.2,0),(3,'Red Cargo','Medium',150,1.6,0);
INSERT INTO harvest VALUES (1,1,1,2021,'Wet',11000,19),(2,2,2,2022,'Dry',32000,14),(3,1,2,2022,'Dry',12500,15);

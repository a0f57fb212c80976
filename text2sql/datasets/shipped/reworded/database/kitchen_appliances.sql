CREATE TABLE brand (id int PRIMARY KEY, name text, country text, founder text, year_founded int, market_share real);
CREATE TABLE appliance (id int PRIMARY KEY, model text, brand_id int REFERENCES brand(id), type text, wattage int, noise_db int, warranty_months int, list_price real, discontinued text);
CREATE TABLE retailer (id int PRIMARY KEY, name text, city text, num_branches int, delivers text);
CREATE TABLE stock (retailer_id int REFERENCES retailer(id), appliance_id int REFERENCES appliance(id), qty int, discount_pct int, finish text, PRIMARY KEY (retailer_id, appliance_id));
INSERT INTO brand VALUES (1,'Kochwerk','Germany','Hans Lutz',1926,21.5),(2,'Bellacasa','Italy','Gina Rossi',1968,12),(3,'Hanbit','Korea','Min Seo',1999,8.4);
INSERT INTO appliance VALUES (1,'Whirl 900',1,'Blender',900,82,24,129,'F'),(2,'Crisp Duo',2,'Toaster',1100,20,12,45,'T'),(3,'AquaPro',1,'Dishwasher',1800,44,60,640,'F'),(4,'Boil Mini',3,'Kettle',2200,60,12,30,'F');
INSERT INTO retailer VALUES (1,'HomeHub','Bristol',34,'T'),(2,'Cook Corner','Glasgow',3,'F'),(3,'ElectroMart','Cardiff',58,'T');
INSERT INTO stock VALUES (1,1,40,10,'Silver'),(2,2,6,35,'White'),(3,3,15,0,'Black');

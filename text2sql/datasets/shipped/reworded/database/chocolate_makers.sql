CREATE TABLE chocolatier (id int PRIMARY KEY, name text, founder text, city text, country text, since int, num_shops int, sales_millions real, family_owned text);
CREATE TABLE bar (id int PRIMARY KEY, name text, chocolatier_id int REFERENCES chocolatier(id), kind text, cocoa_pct int, bean_origin text, filling text, weight_grams int, kcal int, price real, vegan text);
CREATE TABLE competition (id int PRIMARY KEY, title text, city text, year int, num_entries int);
CREATE TABLE award (bar_id int REFERENCES bar(id), competition_id int REFERENCES competition(id), medal text, points real, PRIMARY KEY (bar_id, competition_id));
INSERT INTO chocolatier VALUES (1,'Maison Duval','Colette Duval','Liege','Belgium',1911,24,38,'T'),(2,'Bergkakao','Urs Keller','Bern','Switzerland',1964,60,120,'F'),(3,'Wild Pod','Nina Cruz','Quito','Ecuador',2016,2,1.4,'T');
INSERT INTO bar VALUES (1,'Midnight',1,'Dark',85,'Ghana','Plain',100,590,5.5,'T'),(2,'Meadow Cream',2,'Milk',34,'Ghana','Hazelnut',150,820,3.2,'F'),(3,'Cloud Forest',3,'Dark',72,'Peru','Orange',60,340,8,'T'),(4,'Snow Drift',1,'White',28,'Madagascar','Caramel',90,510,4.4,'F');
INSERT INTO competition VALUES (1,'Golden Bean','Paris',2021,410),(2,'Cocoa Masters','Turin',2022,260),(3,'Sweet Expo','Paris',2023,150);
INSERT INTO award VALUES (1,1,'Gold',94),(1,2,'Silver',89.5),(3,2,'Gold',96),(2,1,'Bronze',82);

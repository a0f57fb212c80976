CREATE TABLE factory (fac_no int PRIMARY KEY, name text, country text, built_year int, floor_area_sqm int, num_of_workers int, manager text, unionised text);
CREATE TABLE model (model_no int PRIMARY KEY, name text, style text, upper_material text, colour text, weight_g int, retail_price real, designer text, waterproof text);
CREATE TABLE batch (batch_no int PRIMARY KEY, fac_no int REFERENCES factory(fac_no), model_no int REFERENCES model(model_no), prod_year int, qty_pairs int, qty_defective int, unit_cost real);
INSERT INTO factory VALUES (1,'Douro Works','Portugal',1968,7000,320,'Ines Faria','Y'),(2,'Delta Plant','Vietnam',2006,21000,2400,'Minh Tran','N'),(3,'Marche Atelier','Italy',1931,2500,85,'Luca Neri','Y');
INSERT INTO model VALUES (1,'Ridge Walker','Boot','Leather','Brown',780,160,'Eva Lind','Y'),(2,'Feather Run','Sneaker','Mesh','White',230,95,'Joe Amano','N'),(3,'Harbour','Loafer','Suede','Black',410,130,'Eva Lind','N'),(4,'Dune','Sandal','Canvas','Red',190,40,'Mia Roth','N');
INSERT INTO batch VALUES (1,1,1,2020,5000,40,52),(2,2,2,2021,60000,900,17),(3,3,3,2021,1200,3,61),(4,2,1,2022,14000,260,38);

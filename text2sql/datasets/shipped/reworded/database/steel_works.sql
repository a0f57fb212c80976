CREATE TABLE mill (mill_no int PRIMARY KEY, name text, region text, owner text, built_yr int, num_of_staff int, area_ha real);
CREATE TABLE furnace (furnace_no int PRIMARY KEY, mill_no int REFERENCES mill(mill_no), name text, furnace_type text, max_temp_c int, volume_m3 int, active text);
CREATE TABLE grade (grade_code text PRIMARY KEY, title text, carbon_pct real, strength_mpa int, price_per_ton real);
CREATE TABLE batch (batch_no int PRIMARY KEY, furnace_no int REFERENCES furnace(furnace_no), grade_code text REFERENCES grade(grade_code), cast_date date, weight_tons real, energy_kwh int, shift text, passed_qc int);
INSERT INTO mill VALUES (1,'Ironvale','Ruhr','Norstahl',1921,4200,310),(2,'Eastgate','Silesia','Hutex',1974,1800,120),(3,'Bayside','Asturias','Norstahl',2002,650,45);
INSERT INTO furnace VALUES (1,1,'Bertha','Blast',2100,3800,'Y'),(2,2,'Vulcan','Electric arc',1800,160,'Y'),(3,1,'Old Tom','Induction',1650,40,'N');
INSERT INTO grade VALUES ('S1','Mild structural',0.18,400,620),('X4','Marine stainless',0.05,580,2900),('T9','Tool steel',1.1,1500,3400);
INSERT INTO batch VALUES (1,1,'S1','2023-02-01',280,91000,'Night',1),(2,2,'X4','2023-02-03',110,52000,'Morning',0),(3,2,'T9','2023-04-19',60,33000,'Evening',1);

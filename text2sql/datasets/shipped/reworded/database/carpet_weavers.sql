CREATE TABLE weaver (weaver_id int PRIMARY KEY, name text, hometown text, gender text, age int, years_experience int, is_master text);
CREATE TABLE pattern (pattern_id int PRIMARY KEY, pattern text, origin text, num_of_colours int, symbolism text);
CREATE TABLE carpet (carpet_id int PRIMARY KEY, title text, fibre text, length_cm int, width_cm int, knots_per_sq_inch int, year_woven int, price_usd int, sold text, weaver_id int REFERENCES weaver(weaver_id), pattern_id int REFERENCES pattern(pattern_id));
INSERT INTO weaver VALUES (1,'Shirin Azar','Tabriz','F',58,40,'Y'),(2,'Emre Kaya','Konya','M',34,12,'N'),(3,'Leyla Nur','Konya','F',26,5,'N');
INSERT INTO pattern VALUES (1,'Medallion','Iran',12,'sun and unity'),(2,'Ram Horn','Turkey',4,'strength'),(3,'Tree of Life','Iran',9,'eternal life');
INSERT INTO carpet VALUES (1,'Red Dawn','Silk',300,200,600,2015,14000,'Y',1,1),(2,'Highland Path','Wool',240,80,120,2020,900,'N',2,2),(3,'Quiet Garden','Wool',350,250,280,2021,5200,'N',1,3),(4,'Small Star','Cotton',90,60,100,2022,250,'Y',2,1);

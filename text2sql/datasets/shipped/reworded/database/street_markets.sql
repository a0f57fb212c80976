CREATE TABLE market (market_id int PRIMARY KEY, name text, street text, borough text, market_day text, since_year int, num_of_stalls int, weekly_visitors int, covered text);
CREATE TABLE trader (trader_id int PRIMARY KEY, name text, age int, hometown text, goods text, years_trading int);
CREATE TABLE stall (stall_id int PRIMARY KEY, market_id int REFERENCES market(market_id), trader_id int REFERENCES trader(trader_id), stall_name text, frontage_m real, daily_rent real, daily_takings real, has_power int);
INSERT INTO market VALUES (1,'Corn Cross','Wheat Street','Northam','Saturday',1782,120,18000,'F'),(2,'Canal Arches','Lock Lane','Southwick','Sunday',1994,65,9500,'T'),(3,'Lantern Row','Temple Street','Northam','Friday',2012,30,4000,'F');
INSERT INTO trader VALUES (1,'Bea Turner',58,'Luton','Flowers',31),(2,'Kofi Mensah',34,'Reading','Spices',6),(3,'Jan Novak',45,'Luton','Cheese',14),(4,'Mia Fox',23,'Slough','Flowers',1);
INSERT INTO stall VALUES (1,1,1,'Petal Power',4,45,620,0),(2,1,2,'Spice Trail',3,38,410,1),(3,2,2,'Spice Corner',2.5,55,530,1),(4,2,3,'The Rind',3.5,60,780,1);

CREATE TABLE mint (mint_id int PRIMARY KEY, name text, city text, country text, mint_mark text, year_opened int, still_operating text, num_presses int);
CREATE TABLE engraver (engraver_id int PRIMARY KEY, name text, nationality text, born int, awards_won int);
CREATE TABLE coin (coin_id int PRIMARY KEY, title text, metal text, face_value real, diameter_mm real, weight_g real, is_commemorative int, engraver_id int REFERENCES engraver(engraver_id));
CREATE TABLE issue (issue_id int PRIMARY KEY, coin_id int REFERENCES coin(coin_id), mint_id int REFERENCES mint(mint_id), year int, qty_struck int, finish text, collector_price real);
INSERT INTO mint VALUES (1,'Crown Mint','Aldport','Norland','A',1792,'Y',24),(2,'River Mint','Belmar','Norland','B',1868,'N',6),(3,'Casa Real','Toledo','Spain','T',1591,'Y',15);
INSERT INTO engraver VALUES (1,'Piero Galli','Italian',1884,3),(2,'Anne Roux','French',1951,7),(3,'Jan Smit','Dutch',1976,0);
INSERT INTO coin VALUES (1,'Eagle Crown','Silver',5,38.6,28.3,0,1),(2,'Jubilee Sovereign','Gold',100,22,7.98,1,2),(3,'Wren Penny','Copper',0.01,19,3.1,0,2);
INSERT INTO issue VALUES (1,1,1,1921,500000,'Standard',85),(2,2,3,2002,5000,'Proof',950),(3,3,2,1985,42000000,'Standard',0.5),(4,1,2,1933,12000,'Matte',1400);

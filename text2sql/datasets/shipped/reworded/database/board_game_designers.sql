CREATE TABLE designer (designer_id int PRIMARY KEY, name text, nationality text, age int, gender text, former_job text, debut_year int);
CREATE TABLE publisher (publisher_id int PRIMARY KEY, name text, city text, founded int, staff_count int);
CREATE TABLE board_game (game_id int PRIMARY KEY, title text, mechanic text, year int, max_players int, play_minutes int, min_age int, retail_price real, copies_sold int, chart_rank int, publisher_id int REFERENCES publisher(publisher_id));
CREATE TABLE designed (designer_id int REFERENCES designer(designer_id), game_id int REFERENCES board_game(game_id), royalty_pct real, is_lead text, PRIMARY KEY (designer_id, game_id));
INSERT INTO designer VALUES (1,'Uwe Brandt','Germany',58,'M','Mathematician',1995),(2,'Lia Conti','Italy',34,'F','Teacher',2016),(3,'Max Feld','Germany',41,'M','Programmer',2010);
INSERT INTO publisher VALUES (1,'Oak Table','Essen',1983,60),(2,'Meeple Mill','Milan',2011,12),(3,'Red Pawn Games','Essen',2002,25);
INSERT INTO board_game VALUES (1,'Salt Traders','Auction',2004,5,90,12,45,320000,14,1),(2,'Tiny Orchard','Tile Laying',2019,4,25,6,20,510000,88,2),(3,'Dragon Ledger','Deck Building',2021,2,150,14,70,40000,3,1);
INSERT INTO designed VALUES (1,1,8,'Y'),(2,2,6,'Y'),(1,3,5,'Y'),(2,3,2.5,'N');

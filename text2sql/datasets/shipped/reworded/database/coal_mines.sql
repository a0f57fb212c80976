CREATE TABLE company (company_id int PRIMARY KEY, company text, headquarters text, chairman text, assets_billion real, profit_million real, state_owned text);
CREATE TABLE mine (mine_id int PRIMARY KEY, name text, province text, method text, depth_m int, reserves_mt real, num_of_miners int, opened int, operator_id int REFERENCES company(company_id));
CREATE TABLE output (mine_id int REFERENCES mine(mine_id), year int, tonnes int, coal_grade text, PRIMARY KEY (mine_id, year));
CREATE TABLE accident (accident_id int PRIMARY KEY, mine_id int REFERENCES mine(mine_id), year int, cause text, killed int, injured int, note text);
INSERT INTO company VALUES (1,'Blackstone Energy','Katowice','Adam Wrona',12.4,380,'Y'),(2,'Ridge Resources','Brisbane','Jill Tate',7.1,520,'N'),(3,'Northern Seam','Calgary','Roy Hume',2.3,-40,'N');
INSERT INTO mine VALUES (1,'Deep Anna','Silesia','underground',980,210,3400,1902,1),(2,'Red Flat','Queensland','opencast',120,640,900,1984,2),(3,'Elk Creek','Alberta','underground',450,75,520,1969,3);
INSERT INTO output VALUES (1,2019,2100000,'coking'),(1,2020,1800000,'thermal'),(2,2020,9500000,'thermal'),(3,2019,600000,'anthracite');
INSERT INTO accident VALUES (1,1,2006,'explosion',9,21,'methane ignited in shaft'),(2,1,2015,'flood',0,4,'pump failure'),(3,3,2011,'collapse',2,6,'roof support gave way');

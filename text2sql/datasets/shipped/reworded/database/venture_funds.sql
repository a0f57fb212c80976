CREATE TABLE funds (fund_id int PRIMARY KEY, name text, hq_city text, vintage_year int, size_musd real, mgmt_fee_pct real, is_closed text);
CREATE TABLE partners (partner_id int PRIMARY KEY, full_name text, title text, age int, gender text, alma_mater text, fund_id int REFERENCES funds(fund_id));
CREATE TABLE startups (startup_id int PRIMARY KEY, name text, sector text, country text, ceo text, founded int, num_employees int, valuation_musd real, profitable int);
CREATE TABLE investments (investment_id int PRIMARY KEY, fund_id int REFERENCES funds(fund_id), startup_id int REFERENCES startups(startup_id), stage text, year int, amount_musd real, stake_pct real);
INSERT INTO funds VALUES (1,'Acorn Capital','Boston',2012,250,2,'T'),(2,'Blue Fjord','Stockholm',2018,600,2.5,'F'),(3,'Kite Ventures','Boston',2021,80,1.5,'F');
INSERT INTO partners VALUES (1,'Dana Weiss','Managing Partner',54,'F','Yale',1),(2,'Erik Sand','Principal',38,'M','Lund',2),(3,'Li Wen','General Partner',45,'F','Stanford',2);
INSERT INTO startups VALUES (1,'PayNest','Fintech','Brazil','Ana Melo',2016,320,900,1),(2,'GeneLoop','Biotech','Sweden','Karl Ek',2020,45,120,0),(3,'VoltGrid','Energy','India','Asha Rao',2019,110,340,0);
INSERT INTO investments VALUES (1,1,1,'Seed',2017,1.5,15),(2,2,1,'Series B',2020,30,12),(3,2,2,'Series A',2022,9,20),(4,3,3,'Seed',2021,2,8);

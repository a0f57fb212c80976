CREATE TABLE embassy (embassy_id int PRIMARY KEY, city text, host_country text, region text, year_established int, annual_budget_million real, issues_visas text);
CREATE TABLE diplomat (diplomat_id int PRIMARY KEY, name text, sex text, age int, rank_title text, salary real, hometown text, supervisor_id int REFERENCES diplomat(diplomat_id));
CREATE TABLE posting (diplomat_id int REFERENCES diplomat(diplomat_id), embassy_id int REFERENCES embassy(embassy_id), start_year int, length_months int, section text, PRIMARY KEY (diplomat_id, embassy_id));
CREATE TABLE language_skill (diplomat_id int REFERENCES diplomat(diplomat_id), language text, test_score int, PRIMARY KEY (diplomat_id, language));
INSERT INTO embassy VALUES (1,'Lima','Peru','Americas',1952,4.5,'Y'),(2,'Hanoi','Vietnam','Asia',1994,3.1,'Y'),(3,'Oslo','Norway','Europe',1921,6.2,'N'),(4,'Tokyo','Japan','Asia',1930,12,'Y');
INSERT INTO diplomat VALUES (1,'Helen Voss','F',58,'Ambassador',140000,'Dover',NULL),(2,'Omar Reed','M',41,'Counsellor',92000,'Salem',1),(3,'Lucy Chan','F',29,'Attache',56000,'Dover',2),(4,'Pete Gill','M',33,'Attache',59000,'Troy',1);
INSERT INTO posting VALUES (1,1,2008,48,'Political'),(1,4,2016,36,'Political'),(2,2,2014,24,'Trade'),(3,1,2021,18,'Consular');
INSERT INTO language_skill VALUES (1,'Spanish',95),(1,'Japanese',80),(2,'French',72),(3,'Spanish',88);

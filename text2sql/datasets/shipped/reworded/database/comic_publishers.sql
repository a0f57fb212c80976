CREATE TABLE Publisher (Publisher_ID int PRIMARY KEY, Name text, Headquarters text, Founder text, Founded_Year int, Market_Share real, Num_Employees int);
CREATE TABLE Creator (Creator_ID int PRIMARY KEY, Name text, Citizenship text, Age int, Debut_Year int, Awards_Won int);
CREATE TABLE Comic (Comic_ID int PRIMARY KEY, Title text, Genre text, Pages int, Cover_Price real, Copies_Sold int, Release_Year int, Publisher_ID int REFERENCES Publisher(Publisher_ID), Writer_ID int REFERENCES Creator(Creator_ID), Illustrator_ID int REFERENCES Creator(Creator_ID));
INSERT INTO Publisher VALUES (1,'Inkwell','Chicago','Sam Adler',1952,21.5,340),(2,'Red Panel','Brussels','Eva Maes',1987,9.2,85),(3,'Moon Press','Osaka','Ken Mori',2003,14,120);
INSERT INTO Creator VALUES (1,'Lena Voss','German',44,2001,3),(2,'Akira Sato','Japanese',58,1989,7),(3,'Milo Grant','Canadian',27,2018,0);
INSERT INTO Comic VALUES (1,'Night Owl','Superhero',32,3.99,210000,2012,1,1,2),(2,'Star Harbor','Fantasy',120,14.5,56000,2019,3,2,2),(3,'Grave Tales','Horror',64,7.5,18000,2019,1,1,3);

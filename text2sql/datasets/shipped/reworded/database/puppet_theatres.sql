CREATE TABLE Theatre (Theatre_ID int PRIMARY KEY, Name text, City text, Seats int, Founded int, Num_of_Puppets int, Is_Touring text);
CREATE TABLE Puppeteer (Puppeteer_ID int PRIMARY KEY, Name text, Nationality text, Age int, Gender text, Technique text, Years_Experience int, Theatre_ID int REFERENCES Theatre(Theatre_ID));
CREATE TABLE Play (Play_ID int PRIMARY KEY, Title text, Author text, Genre text, Running_Time int, Minimum_Age int, Premiere_Year int);
CREATE TABLE Staging (Theatre_ID int REFERENCES Theatre(Theatre_ID), Play_ID int REFERENCES Play(Play_ID), Season text, Ticket_Price real, Tickets_Sold int, Review_Score real, PRIMARY KEY (Theatre_ID, Play_ID, Season));
INSERT INTO Theatre VALUES (1,'Little Lantern','Prague',120,1948,640,'F'),(2,'String Box','Lyon',80,1991,210,'T'),(3,'Moon Cart','Palermo',200,1902,900,'T');
INSERT INTO Puppeteer VALUES (1,'Jana Kral','Czech',54,'F','Marionette',30,1),(2,'Remy Blanc','French',29,'M','Glove',6,2),(3,'Sofia Greco','Italian',41,'F','Shadow',18,1);
INSERT INTO Play VALUES (1,'The Tin Dragon','Otto Fiala','Fairy tale',50,4,1965),(2,'Baker and the Wolf','Elise Roy','Comedy',35,3,2008),(3,'Night Voyage','Otto Fiala','Adventure',80,10,1979);
INSERT INTO Staging VALUES (1,1,'Winter',12,3400,8.8),(2,2,'Summer',8,1500,7.1),(1,3,'Spring',15,2100,9.2);

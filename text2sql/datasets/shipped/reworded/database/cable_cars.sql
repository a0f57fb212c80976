CREATE TABLE operator (Operator_ID int PRIMARY KEY, Name text, Country text, Director text, Staff int);
CREATE TABLE station (Station_ID int PRIMARY KEY, Name text, Mountain text, Altitude_m int, Has_Restaurant text, Parking_Spaces int);
CREATE TABLE line (Line_ID int PRIMARY KEY, Name text, Operator_ID int REFERENCES operator(Operator_ID), Bottom_Station int REFERENCES station(Station_ID), Top_Station int REFERENCES station(Station_ID), Manufacturer text, Opened_Year int, Length_m int, Ride_Minutes real, Num_Cabins int, Fare real);
CREATE TABLE closure (Closure_ID int PRIMARY KEY, Line_ID int REFERENCES line(Line_ID), Month text, Year int, Reason text, Hours real, Passengers_Affected int);
INSERT INTO operator VALUES (1,'Alpen Lift','Austria','Eva Gruber',140),(2,'Cime Rail','France','Paul Roche',65),(3,'Sky Tirol','Austria','Jan Moser',28);
INSERT INTO station VALUES (1,'Village Green','Hornkogel',820,'F',400),(2,'Eagle Nest','Hornkogel',2340,'T',0),(3,'Les Pins','Mont Clair',1100,'T',250),(4,'Glacier View','Mont Clair',3200,'T',0),(5,'Old Quarry','Hornkogel',1400,'F',30);
INSERT INTO line VALUES (1,'Horn Express',1,1,2,'Seilwerk',1962,3900,14,2,32),(2,'Glacier Gondola',2,3,4,'Telecab',2008,5200,19,60,48),(3,'Quarry Link',1,1,5,'Seilwerk',2019,1500,6,24,12);
INSERT INTO closure VALUES (1,1,'January',2022,'wind',9,1200),(2,2,'March',2022,'maintenance',48,5000),(3,1,'January',2023,'ice',5,700);

CREATE TABLE Plant (Plant_ID int PRIMARY KEY, Name text, Location text, Opening_Year int, Capacity_Tonnes int, Num_Workers int, Recovery_Rate real, ISO_Certified text);
CREATE TABLE Material (Material_ID int PRIMARY KEY, Material text, Category text, Value_per_Tonne real, Hazardous text, Decay_Years int);
CREATE TABLE Municipality (Muni_ID int PRIMARY KEY, Name text, Mayor text, Population int, Area_km2 real, Num_Bins int);
CREATE TABLE Delivery (Delivery_ID int PRIMARY KEY, Plant_ID int REFERENCES Plant(Plant_ID), Muni_ID int REFERENCES Municipality(Muni_ID), Material_ID int REFERENCES Material(Material_ID), Delivery_Date text, Tonnes real, Contamination_Pct real);
INSERT INTO Plant VALUES (1,'GreenLoop','Ghent',1998,90000,120,82.5,'T'),(2,'EcoSort North','Antwerp',2014,150000,85,91,'T'),(3,'Second Life','Ghent',2006,30000,22,68,'F');
INSERT INTO Material VALUES (1,'Aluminium','Metal',1300,'F',200),(2,'Cardboard','Paper',90,'F',1),(3,'Batteries','Electronic',700,'T',100),(4,'PET','Plastic',350,'F',450);
INSERT INTO Municipality VALUES (1,'Oakdale','Els Maes',54000,61,2100),(2,'Westbrook','Jan Claes',128000,44,5200),(3,'Millford','Rita Aerts',9000,87,300);
INSERT INTO Delivery VALUES (1,1,1,1,'2023-02-06',12.5,3),(2,1,2,2,'2023-02-20',48,11),(3,2,2,3,'2023-04-11',2.2,1);

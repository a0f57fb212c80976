CREATE TABLE Maker (MakerID int PRIMARY KEY, Name text, Country text, FoundedYear int, RevenueMillion real, NumOfFactories int);
CREATE TABLE Printer (PrinterID int PRIMARY KEY, Model text, MakerID int REFERENCES Maker(MakerID), Technology text, PagesPerMinute int, ResolutionDpi int, WeightKg real, ListPrice real, LaunchYear int, Wireless text);
CREATE TABLE Cartridge (CartridgeID int PRIMARY KEY, Code text, Name text, Colour text, PageYield int, Price real);
CREATE TABLE Compatibility (PrinterID int REFERENCES Printer(PrinterID), CartridgeID int REFERENCES Cartridge(CartridgeID), PRIMARY KEY (PrinterID, CartridgeID));
INSERT INTO Maker VALUES (1,'Inkara','Japan',1952,8400,9),(2,'Druckwerk','Germany',1987,1200,3),(3,'Printly','Korea',2009,310,1);
INSERT INTO Printer VALUES (1,'JetMate 20',1,'Inkjet',14,4800,5.2,89,2018,'T'),(2,'Office Pro 9',1,'Laser',42,1200,17.5,460,2021,'T'),(3,'Blitz Pro',2,'Laser',55,600,24,720,2016,'F'),(4,'Label Mini',2,'Thermal',8,300,0.9,65,2022,'T');
INSERT INTO Cartridge VALUES (1,'K-10','Everyday Black','Black',300,18),(2,'C-11','Vivid Cyan','Cyan',220,21),(3,'T-90','Mega Toner','Black',9000,115);
INSERT INTO Compatibility VALUES (1,1),(1,2),(2,3),(3,3);

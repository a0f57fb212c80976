CREATE TABLE Client (
  ClientId INTEGER PRIMARY KEY,
  Name TEXT,
  Sector TEXT,
  City TEXT
);
CREATE TABLE Site (
  SiteId INTEGER PRIMARY KEY,
  Name TEXT,
  ClientId INTEGER REFERENCES Client(ClientId),
  City TEXT,
  HeightM REAL,
  Floors INTEGER,
  EstimatedCost REAL,
  ActualCost REAL,
  StartDate DATE,
  FinishDate DATE
);
CREATE TABLE Contractor (
  ContractorId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  YearEstablished INTEGER
);
CREATE TABLE Worker (
  WorkerId INTEGER PRIMARY KEY,
  Name TEXT,
  Gender TEXT,
  Trade TEXT,
  HourlyRate REAL,
  BirthDate DATE,
  ContractorId INTEGER REFERENCES Contractor(ContractorId),
  ForemanId INTEGER REFERENCES Worker(WorkerId)
);
CREATE TABLE Timesheet (
  TimesheetId INTEGER PRIMARY KEY,
  WorkerId INTEGER REFERENCES Worker(WorkerId),
  SiteId INTEGER REFERENCES Site(SiteId),
  WorkDate DATE,
  RegularHours REAL,
  OvertimeHours REAL
);
CREATE TABLE Material (
  MaterialId INTEGER PRIMARY KEY,
  Name TEXT,
  UnitWeightKg REAL,
  IsRecycled INTEGER
);
CREATE TABLE Delivery (
  DeliveryId INTEGER PRIMARY KEY,
  SiteId INTEGER REFERENCES Site(SiteId),
  OrderedOn DATE,
  ReceivedOn DATE
);
CREATE TABLE DeliveryItem (
  DeliveryId INTEGER REFERENCES Delivery(DeliveryId),
  MaterialId INTEGER REFERENCES Material(MaterialId),
  Qty INTEGER,
  UnitCost REAL,
  PRIMARY KEY (DeliveryId, MaterialId)
);
CREATE TABLE Incident (
  IncidentId INTEGER PRIMARY KEY,
  SiteId INTEGER REFERENCES Site(SiteId),
  Severity TEXT,
  OccurredOn DATE,
  DaysLost INTEGER
);
INSERT INTO Client VALUES
  (1, 'Metro Homes', 'residential', 'Denver'),
  (2, 'County Schools', 'public', 'Boulder'),
  (3, 'Apex Retail', 'commercial', 'Austin');
INSERT INTO Site VALUES
  (1, 'Maple Tower', 1, 'Denver', 88, 26, 9000000, 10400000, '2021-04-12', '2023-10-30'),
  (2, 'Hill Academy', 2, 'Aurora', 14, 3, 4200000, 3900000, '2022-08-01', '2024-02-16'),
  (3, 'Canal Mall', 3, 'Boulder', 22, 4, 7500000, NULL, '2024-03-04', NULL);
INSERT INTO Contractor VALUES
  (1, 'Steinbau', 'Germany', 1962),
  (2, 'Redrock Builders', 'Canada', 1998),
  (3, 'Volt Works', 'Mexico', 2015);
INSERT INTO Worker VALUES
  (1, 'Hank Doyle', 'M', 'carpenter', 42, '1968-05-05', 2, NULL),
  (2, 'Rosa Vega', 'F', 'electrician', 55, '1987-09-19', 3, 1),
  (3, 'Emil Kurz', 'M', 'welder', 48, '1994-12-01', 1, 1),
  (4, 'Jo Tran', 'F', 'plumber', 46, '2000-03-23', 2, 1);
INSERT INTO Timesheet VALUES
  (1, 1, 1, '2023-06-05', 8, 2),
  (2, 2, 1, '2023-06-06', 8, 0),
  (3, 2, 3, '2024-05-14', 7, 1),
  (4, 3, 2, '2023-11-20', 8, 3);
INSERT INTO Material VALUES
  (1, 'cement', 25, 0),
  (2, 'rebar', 12, 1),
  (3, 'timber', 18, 0),
  (4, 'glass', 40, 1);
INSERT INTO Delivery VALUES
  (1, 1, '2022-02-01', '2022-02-09'),
  (2, 2, '2023-01-15', '2023-01-20'),
  (3, 3, '2024-06-03', NULL);
INSERT INTO DeliveryItem VALUES
  (1, 1, 800, 9),
  (1, 2, 1200, 15),
  (2, 3, 300, 28),
  (3, 1, 500, 10);
INSERT INTO Incident VALUES
  (1, 1, 'minor', '2022-07-08', 1),
  (2, 1, 'serious', '2023-02-14', 21),
  (3, 2, 'minor', '2023-09-01', 0);

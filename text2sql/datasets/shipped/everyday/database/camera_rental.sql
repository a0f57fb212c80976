CREATE TABLE Brand (
  BrandId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  Founded INTEGER
);
CREATE TABLE Model (
  ModelId INTEGER PRIMARY KEY,
  Name TEXT,
  BrandId INTEGER REFERENCES Brand(BrandId),
  Kind TEXT,
  WeightG INTEGER,
  Megapixels INTEGER,
  ReleaseYear INTEGER,
  DailyRate REAL,
  WeeklyRate REAL
);
CREATE TABLE Branch (
  BranchId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT
);
CREATE TABLE Unit (
  UnitId INTEGER PRIMARY KEY,
  ModelId INTEGER REFERENCES Model(ModelId),
  BranchId INTEGER REFERENCES Branch(BranchId),
  SerialNo TEXT,
  Condition TEXT,
  PurchasePrice REAL,
  ResaleValue REAL
);
CREATE TABLE Customer (
  CustomerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Gender TEXT,
  BillingCity TEXT,
  DeliveryCity TEXT,
  IsProfessional INTEGER
);
CREATE TABLE Rental (
  RentalId INTEGER PRIMARY KEY,
  CustomerId INTEGER REFERENCES Customer(CustomerId),
  PickupDate DATE,
  DueDate DATE,
  ReturnDate DATE,
  Deposit REAL
);
CREATE TABLE RentalLine (
  RentalId INTEGER REFERENCES Rental(RentalId),
  UnitId INTEGER REFERENCES Unit(UnitId),
  Days INTEGER,
  ChargePerDay REAL,
  PRIMARY KEY (RentalId, UnitId)
);
INSERT INTO Brand VALUES
  (1, 'Hikari', 'Japan', 1937),
  (2, 'Optiker', 'Germany', 1869),
  (3, 'Skyeye', 'China', 2009);
INSERT INTO Model VALUES
  (1, 'Z90', 1, 'camera', 910, 45, 2021, 85, 380),
  (2, 'Prime 50', 2, 'lens', 420, NULL, 2016, 30, 130),
  (3, 'Hover 3', 3, 'drone', 790, 20, 2023, 110, 500),
  (4, 'Pocket X', 1, 'camera', 300, 24, 2019, 25, 100);
INSERT INTO Branch VALUES
  (1, 'Downtown', 'Chicago'),
  (2, 'Studio Row', 'Atlanta'),
  (3, 'Airport', 'Denver');
INSERT INTO Unit VALUES
  (1, 1, 1, 'HK1001', 'good', 3900, 2600),
  (2, 1, 2, 'HK1002', 'worn', 3900, 1700),
  (3, 2, 1, 'OP2210', 'good', 1200, 1000),
  (4, 3, 3, 'SK0071', 'damaged', 2200, 400);
INSERT INTO Customer VALUES
  (1, 'Nina', 'Baker', 'F', 'Chicago', 'Evanston', 1),
  (2, 'Theo', 'Marsh', 'M', 'Atlanta', 'Atlanta', 0),
  (3, 'Priya', 'Shah', 'F', 'Denver', 'Chicago', 1);
INSERT INTO Rental VALUES
  (1, 1, '2024-02-26', '2024-03-02', '2024-03-05', 500),
  (2, 2, '2023-10-12', '2023-10-14', '2023-10-14', 150),
  (3, 3, '2024-07-01', '2024-07-08', NULL, 800);
INSERT INTO RentalLine VALUES
  (1, 1, 5, 80),
  (1, 3, 5, 30),
  (2, 2, 2, 85),
  (3, 4, 7, 95);

CREATE TABLE Hotel (
  HotelId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Stars INTEGER,
  HasPool INTEGER,
  PetsAllowed INTEGER
);
INSERT INTO Hotel VALUES (1,'Harbour View','Porto',4,1,0),(2,'Alpine Lodge','Innsbruck',3,0,1),(3,'The Meridian','Prague',5,1,1);
CREATE TABLE RoomType (
  RoomTypeId INTEGER PRIMARY KEY,
  Name TEXT,
  MaxGuests INTEGER,
  BaseRate REAL,
  SizeSqm INTEGER
);
INSERT INTO RoomType VALUES (1,'Single',1,70,14),(2,'Double',2,115,22),(3,'Suite',4,320,55);
CREATE TABLE Room (
  RoomId INTEGER PRIMARY KEY,
  HotelId INTEGER REFERENCES Hotel(HotelId),
  RoomTypeId INTEGER REFERENCES RoomType(RoomTypeId),
  RoomNumber INTEGER,
  Floor INTEGER,
  Status TEXT
);
INSERT INTO Room VALUES (1,1,2,101,1,'occupied'),(2,1,3,402,4,'vacant'),(3,2,1,12,1,'maintenance'),(4,3,3,701,7,'vacant');
CREATE TABLE Guest (
  GuestId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Country TEXT,
  Email TEXT,
  PassportNo TEXT,
  LoyaltyPoints INTEGER,
  IsVip INTEGER
);
INSERT INTO Guest VALUES (1,'Hana','Sato','Japan','hana@example.jp','TK100',12400,1),(2,'Liam','Doyle','Ireland','liam@outlook.com',NULL,300,0),(3,'Sofia','Rossi','Italy',NULL,'YA552',5100,0),(4,'Omar','Haddad','Jordan','omar@example.jo','N8841',0,0);
CREATE TABLE Booking (
  BookingId INTEGER PRIMARY KEY,
  Reference TEXT,
  GuestId INTEGER REFERENCES Guest(GuestId),
  RoomId INTEGER REFERENCES Room(RoomId),
  CheckIn DATE,
  CheckOut DATE,
  Nights INTEGER,
  Adults INTEGER,
  Children INTEGER,
  NightlyRate REAL,
  Source TEXT,
  Status TEXT,
  SpecialRequest TEXT,
  CreatedAt DATETIME
);
INSERT INTO Booking VALUES (1,'BK7Q2',1,4,'2023-12-29','2024-01-02',4,2,0,350,'website','completed','late checkout','2023-10-01 12:00:00'),(2,'BK9A4',2,1,'2024-08-10','2024-08-17',7,2,1,120,'travel agent','confirmed','baby cot','2024-03-05 09:00:00'),(3,'BK3M8',3,3,'2024-02-14','2024-02-15',1,1,0,70,'phone','no-show',NULL,'2024-02-10 18:00:00'),(4,'BK5T1',1,2,'2024-05-01','2024-05-04',3,2,2,300,'walk-in','cancelled',NULL,'2024-05-01 15:00:00');
CREATE TABLE Service (
  ServiceId INTEGER PRIMARY KEY,
  Name TEXT,
  Price REAL
);
INSERT INTO Service VALUES (1,'Breakfast',18),(2,'Massage',85),(3,'Parking',22),(4,'Laundry',15);
CREATE TABLE BookingService (
  BookingId INTEGER REFERENCES Booking(BookingId),
  ServiceId INTEGER REFERENCES Service(ServiceId),
  Quantity INTEGER,
  Amount REAL,
  PRIMARY KEY (BookingId, ServiceId)
);
INSERT INTO BookingService VALUES (1,1,8,144),(1,2,1,85),(2,3,7,154);

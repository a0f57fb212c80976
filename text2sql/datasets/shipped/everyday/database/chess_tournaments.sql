CREATE TABLE Club (
  ClubId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  FoundedYear INTEGER
);
CREATE TABLE Player (
  PlayerId INTEGER PRIMARY KEY,
  Name TEXT,
  Gender TEXT,
  Country TEXT,
  BirthDate DATE,
  CurrentRating INTEGER,
  PeakRating INTEGER,
  Title TEXT,
  ClubId INTEGER REFERENCES Club(ClubId),
  CoachId INTEGER REFERENCES Player(PlayerId)
);
CREATE TABLE Venue (
  VenueId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Seats INTEGER
);
CREATE TABLE Tournament (
  TournamentId INTEGER PRIMARY KEY,
  Name TEXT,
  VenueId INTEGER REFERENCES Venue(VenueId),
  Format TEXT,
  StartDate DATE,
  EndDate DATE,
  EntryFee REAL,
  PrizeFund REAL
);
CREATE TABLE Entry (
  TournamentId INTEGER REFERENCES Tournament(TournamentId),
  PlayerId INTEGER REFERENCES Player(PlayerId),
  FinalRank INTEGER,
  Points REAL,
  PrizeWon REAL,
  PRIMARY KEY (TournamentId, PlayerId)
);
CREATE TABLE Opening (
  OpeningId INTEGER PRIMARY KEY,
  Name TEXT,
  EcoCode TEXT
);
CREATE TABLE Game (
  GameId INTEGER PRIMARY KEY,
  TournamentId INTEGER REFERENCES Tournament(TournamentId),
  WhitePlayerId INTEGER REFERENCES Player(PlayerId),
  BlackPlayerId INTEGER REFERENCES Player(PlayerId),
  OpeningId INTEGER REFERENCES Opening(OpeningId),
  MoveCount INTEGER,
  Result TEXT,
  PlayedOn DATE
);
INSERT INTO Club VALUES
  (1, 'Red Rooks', 'Krakow', 1924),
  (2, 'Knight Owls', 'Chennai', 1987),
  (3, 'Gambit Hall', 'Yerevan', 1969);
INSERT INTO Player VALUES
  (1, 'Aram Petros', 'M', 'Armenia', '1971-06-02', 2540, 2680, 'grandmaster', 3, NULL),
  (2, 'Divya Rao', 'F', 'India', '2004-02-18', 2430, 2430, 'master', 2, 1),
  (3, 'Kasia Wolny', 'F', 'Poland', '1995-10-27', 2210, 2305, NULL, 1, 1),
  (4, 'Erik Dahl', 'M', 'Norway', '2009-12-05', 1980, 2010, NULL, NULL, 3);
INSERT INTO Venue VALUES
  (1, 'Grand Pavilion', 'Vienna', 900),
  (2, 'Old Library', 'Prague', 150),
  (3, 'Marina Hall', 'Chennai', 600);
INSERT INTO Tournament VALUES
  (1, 'Winter Open', 1, 'classical', '2023-12-27', '2024-01-05', 120, 40000),
  (2, 'Spring Sprint', 2, 'blitz', '2024-04-13', '2024-04-14', 30, 5000),
  (3, 'Bay Cup', 3, 'rapid', '2022-08-08', '2022-08-12', 0, 15000);
INSERT INTO Entry VALUES
  (1, 1, 1, 7.5, 12000),
  (1, 2, 2, 7, 7000),
  (2, 3, 4, 9, NULL),
  (3, 2, 1, 8, 5000);
INSERT INTO Opening VALUES
  (1, 'Sicilian Defence', 'B20'),
  (2, 'Ruy Lopez', 'C60'),
  (3, 'Dutch Defence', 'A80'),
  (4, 'London System', 'D02');
INSERT INTO Game VALUES
  (1, 1, 1, 2, 1, 64, 'draw', '2023-12-29'),
  (2, 2, 3, 4, 2, 23, 'white win', '2024-04-13'),
  (3, 3, 4, 2, 1, 41, 'black win', '2022-08-09');

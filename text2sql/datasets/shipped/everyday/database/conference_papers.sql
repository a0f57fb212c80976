CREATE TABLE Institution (
  InstitutionId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  FoundedYear INTEGER
);
CREATE TABLE Author (
  AuthorId INTEGER PRIMARY KEY,
  Name TEXT,
  Gender TEXT,
  Nationality TEXT,
  HIndex INTEGER,
  InstitutionId INTEGER REFERENCES Institution(InstitutionId),
  AdvisorId INTEGER REFERENCES Author(AuthorId)
);
CREATE TABLE Conference (
  ConferenceId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  StartDate DATE,
  EndDate DATE,
  EarlyFee REAL,
  LateFee REAL
);
CREATE TABLE Track (
  TrackId INTEGER PRIMARY KEY,
  Name TEXT,
  ConferenceId INTEGER REFERENCES Conference(ConferenceId)
);
CREATE TABLE Paper (
  PaperId INTEGER PRIMARY KEY,
  Title TEXT,
  TrackId INTEGER REFERENCES Track(TrackId),
  PageCount INTEGER,
  Citations INTEGER,
  Status TEXT,
  SubmittedOn DATE,
  DecidedOn DATE
);
CREATE TABLE PaperAuthor (
  PaperId INTEGER REFERENCES Paper(PaperId),
  AuthorId INTEGER REFERENCES Author(AuthorId),
  Position INTEGER,
  PRIMARY KEY (PaperId, AuthorId)
);
CREATE TABLE Review (
  ReviewId INTEGER PRIMARY KEY,
  PaperId INTEGER REFERENCES Paper(PaperId),
  ReviewerId INTEGER REFERENCES Author(AuthorId),
  Score INTEGER,
  Confidence INTEGER
);
INSERT INTO Institution VALUES
  (1, 'Lakeside University', 'Canada', 1891),
  (2, 'Kita Institute', 'Japan', 1949),
  (3, 'Nordhavn College', 'Denmark', 1972),
  (4, 'Aurora Labs', 'Brazil', 2004);
INSERT INTO Author VALUES
  (1, 'Mira Sato', 'F', 'Japan', 41, 2, NULL),
  (2, 'Jonas Holm', 'M', 'Denmark', 18, 3, 1),
  (3, 'Ana Prado', 'F', 'Brazil', 9, 1, 1),
  (4, 'Luc Aubert', 'M', 'France', 27, 1, NULL);
INSERT INTO Conference VALUES
  (1, 'DataWeek', 'Lisbon', '2023-06-12', '2023-06-15', 450, 600),
  (2, 'VisionDays', 'Seoul', '2024-10-01', '2024-10-05', 700, 950),
  (3, 'LangForum', 'Dublin', '2024-03-18', '2024-03-20', 300, 420);
INSERT INTO Track VALUES
  (1, 'Storage', 1),
  (2, 'Robotics', 2),
  (3, 'Translation', 3);
INSERT INTO Paper VALUES
  (1, 'Lazy Indexes', 1, 12, 140, 'accepted', '2023-01-10', '2023-03-01'),
  (2, 'Soft Grippers', 2, 8, 22, 'accepted', '2024-04-02', '2024-06-11'),
  (3, 'Tiny Lexicons', 3, 6, 0, 'rejected', '2023-11-20', '2024-01-15'),
  (4, 'Night Maps', 2, 10, 0, 'pending', '2024-04-05', NULL);
INSERT INTO PaperAuthor VALUES
  (1, 1, 1),
  (1, 2, 2),
  (2, 3, 1),
  (3, 2, 1),
  (4, 4, 1);
INSERT INTO Review VALUES
  (1, 1, 4, 9, 4),
  (2, 2, 2, 7, 3),
  (3, 3, 1, 3, 5),
  (4, 3, 4, 4, 2);

CREATE TABLE parks (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  area_ha INTEGER,
  established_year INTEGER,
  adult_fee REAL,
  child_fee REAL
);
CREATE TABLE trails (
  id INTEGER PRIMARY KEY,
  name TEXT,
  park_id INTEGER REFERENCES parks(id),
  start_town TEXT,
  end_town TEXT,
  length_km REAL,
  ascent_m INTEGER,
  descent_m INTEGER,
  difficulty TEXT,
  dogs_allowed INTEGER
);
CREATE TABLE features (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE trail_features (
  trail_id INTEGER REFERENCES trails(id),
  feature_id INTEGER REFERENCES features(id),
  PRIMARY KEY (trail_id, feature_id)
);
CREATE TABLE huts (
  id INTEGER PRIMARY KEY,
  name TEXT,
  trail_id INTEGER REFERENCES trails(id),
  beds INTEGER,
  altitude_m INTEGER,
  nightly_rate REAL
);
CREATE TABLE clubs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
CREATE TABLE hikers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  nationality TEXT,
  age INTEGER,
  club_id INTEGER REFERENCES clubs(id)
);
CREATE TABLE hikes (
  id INTEGER PRIMARY KEY,
  hiker_id INTEGER REFERENCES hikers(id),
  trail_id INTEGER REFERENCES trails(id),
  started_on DATE,
  finished_on DATE,
  duration_hours REAL,
  rating INTEGER
);
INSERT INTO parks VALUES
  (1, 'Glen Arrow', 'Scotland', 45000, 1951, 0, 0),
  (2, 'Sierra Azul', 'Peru', 120000, 1987, 25, 10),
  (3, 'Fjellmark', 'Norway', 78000, 2002, 12, 4);
INSERT INTO trails VALUES
  (1, 'Heron Loop', 1, 'Ardle', 'Ardle', 6.5, 120, 120, 'easy', 1),
  (2, 'Condor Pass', 2, 'Pampa', 'Lomas', 42, 2300, 1800, 'hard', 0),
  (3, 'Troll Steps', 3, 'Vik', 'Dalen', 14, 950, 400, 'moderate', 1),
  (4, 'Pine Way', 1, 'Ardle', 'Corrie', 19, 480, 620, 'moderate', 0);
INSERT INTO features VALUES
  (1, 'waterfall'),
  (2, 'lake'),
  (3, 'cave'),
  (4, 'viewpoint');
INSERT INTO trail_features VALUES
  (1, 2),
  (2, 4),
  (2, 3),
  (3, 1),
  (3, 2);
INSERT INTO huts VALUES
  (1, 'Stone Refuge', 2, 24, 3900, 35),
  (2, 'Birch Cabin', 3, 8, 870, 60),
  (3, 'Drover Bothy', 4, 6, 410, NULL);
INSERT INTO clubs VALUES
  (1, 'Peak Seekers', 'Bergen'),
  (2, 'Sunday Strollers', 'Perth'),
  (3, 'Andes Friends', 'Lima');
INSERT INTO hikers VALUES
  (1, 'Sigrid Moe', 'F', 'Norway', 34, 1),
  (2, 'Ewan Kerr', 'M', 'Scotland', 67, 2),
  (3, 'Luz Quispe', 'F', 'Peru', 22, 3),
  (4, 'Marc Petit', 'M', 'France', 45, NULL);
INSERT INTO hikes VALUES
  (1, 1, 2, '2023-07-30', '2023-08-01', 21, 5),
  (2, 2, 1, '2024-04-06', '2024-04-06', 2.5, 4),
  (3, 3, 2, '2024-06-14', NULL, NULL, NULL),
  (4, 1, 3, '2024-05-19', '2024-05-19', 5, 3);

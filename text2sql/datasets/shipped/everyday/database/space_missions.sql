CREATE TABLE agency (
  agency_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  founded_yr INTEGER,
  budget_musd REAL
);
CREATE TABLE rocket (
  rocket_id INTEGER PRIMARY KEY,
  name TEXT,
  height_m REAL,
  mass_t REAL,
  thrust_kn INTEGER,
  reusable_yn TEXT
);
CREATE TABLE launch_site (
  site_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
CREATE TABLE mission (
  mission_id INTEGER PRIMARY KEY,
  name TEXT,
  agency_id INTEGER REFERENCES agency(agency_id),
  rocket_id INTEGER REFERENCES rocket(rocket_id),
  site_id INTEGER REFERENCES launch_site(site_id),
  destination TEXT,
  launch_dt DATE,
  return_dt DATE,
  planned_cost REAL,
  final_cost REAL,
  outcome TEXT
);
CREATE TABLE astronaut (
  astronaut_id INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  nationality TEXT,
  dob DATE,
  height_cm INTEGER,
  days_in_space INTEGER
);
CREATE TABLE crew (
  mission_id INTEGER REFERENCES mission(mission_id),
  astronaut_id INTEGER REFERENCES astronaut(astronaut_id),
  role TEXT,
  PRIMARY KEY (mission_id, astronaut_id)
);
CREATE TABLE instrument (
  instrument_id INTEGER PRIMARY KEY,
  name TEXT,
  kind TEXT,
  mass_kg REAL,
  power_w INTEGER
);
CREATE TABLE payload (
  mission_id INTEGER REFERENCES mission(mission_id),
  instrument_id INTEGER REFERENCES instrument(instrument_id),
  qty INTEGER,
  PRIMARY KEY (mission_id, instrument_id)
);
INSERT INTO agency VALUES
  (1, 'Orbita', 'Brazil', 1994, 300),
  (2, 'Hoshi Space', 'Japan', 1969, 2100),
  (3, 'Astra Nova', 'France', 1975, 5400);
INSERT INTO rocket VALUES
  (1, 'Condor IV', 58, 540, 7600, 'Y'),
  (2, 'Tsuru', 31, 95, 2200, 'N'),
  (3, 'Titania Heavy', 84, 1900, 24000, 'Y');
INSERT INTO launch_site VALUES
  (1, 'Ponta Norte', 'Brazil'),
  (2, 'Red Sands', 'Australia'),
  (3, 'Minami Point', 'Japan');
INSERT INTO mission VALUES
  (1, 'Selene 2', 3, 3, 1, 'Moon', '2022-11-16', '2022-12-11', 900, 1250, 'success'),
  (2, 'Akane', 2, 2, 3, 'Mars', '2020-07-20', NULL, 400, 380, 'success'),
  (3, 'Aurora One', 1, 1, 2, 'Venus', '2023-03-07', NULL, 150, NULL, 'failure'),
  (4, 'Selene 3', 3, 3, 1, 'Moon', '2024-05-02', '2024-05-30', 1000, 990, 'success');
INSERT INTO astronaut VALUES
  (1, 'Lea Morel', 'F', 'France', '1979-09-12', 171, 210),
  (2, 'Taro Imai', 'M', 'Japan', '1968-01-25', 176, 345),
  (3, 'Rui Neves', 'M', 'Brazil', '1990-06-03', 184, 28),
  (4, 'Asha Nair', 'F', 'India', '1993-04-17', 162, 0);
INSERT INTO crew VALUES
  (1, 1, 'commander'),
  (1, 2, 'pilot'),
  (4, 1, 'pilot'),
  (4, 3, 'engineer');
INSERT INTO instrument VALUES
  (1, 'DeepEye', 'camera', 14, 30),
  (2, 'IceProbe', 'radar', 62, 180),
  (3, 'Prism', 'spectrometer', 21, 55),
  (4, 'Quake', 'seismometer', 9, 8);
INSERT INTO payload VALUES
  (1, 1, 2),
  (2, 1, 1),
  (2, 2, 1),
  (3, 3, 1);

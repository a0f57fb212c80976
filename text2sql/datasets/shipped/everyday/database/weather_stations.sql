CREATE TABLE region (
  region_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  area_km2 INTEGER
);
CREATE TABLE station (
  stn_id INTEGER PRIMARY KEY,
  name TEXT,
  region_id INTEGER REFERENCES region(region_id),
  elev_m INTEGER,
  latitude REAL,
  longitude REAL,
  opened_dt DATE,
  closed_dt DATE,
  automated_yn TEXT
);
CREATE TABLE daily_obs (
  obs_id INTEGER PRIMARY KEY,
  stn_id INTEGER REFERENCES station(stn_id),
  obs_dt DATE,
  min_temp REAL,
  max_temp REAL,
  rain_mm REAL,
  snow_cm REAL,
  wind_kph REAL,
  humidity_pct INTEGER
);
CREATE TABLE maker (
  maker_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
CREATE TABLE sensor (
  sensor_id INTEGER PRIMARY KEY,
  stn_id INTEGER REFERENCES station(stn_id),
  maker_id INTEGER REFERENCES maker(maker_id),
  kind TEXT,
  price REAL,
  installed_dt DATE
);
CREATE TABLE technician (
  tech_id INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  yrs_experience INTEGER
);
CREATE TABLE repair (
  repair_id INTEGER PRIMARY KEY,
  sensor_id INTEGER REFERENCES sensor(sensor_id),
  tech_id INTEGER REFERENCES technician(tech_id),
  repair_dt DATE,
  parts_cost REAL,
  labour_cost REAL
);
INSERT INTO region VALUES
  (1, 'Patagonia', 'Argentina', 800000),
  (2, 'Tyrol', 'Austria', 12600),
  (3, 'Lapland', 'Finland', 100000),
  (4, 'Algarve', 'Portugal', 5000);
INSERT INTO station VALUES
  (1, 'Cerro Gris', 1, 820, -49.3, -72.9, '1988-11-01', NULL, 'Y'),
  (2, 'Eagle Ridge', 2, 2850, 47.1, 11.2, '1952-07-15', NULL, 'N'),
  (3, 'Frost Lake', 3, 240, 68.9, 27.0, '2005-02-20', NULL, 'Y'),
  (4, 'Cape Light', 4, 35, 37.0, -8.9, '1971-05-09', '2020-12-31', 'N');
INSERT INTO daily_obs VALUES
  (1, 1, '2024-01-15', 6, 18, 2, 0, 95, 55),
  (2, 2, '2024-01-15', -21, -9, 0, 45, 60, 80),
  (3, 3, '2023-12-02', -32, -24, 0, 12, 15, NULL),
  (4, 4, '2019-08-04', 22, 39, 0, 0, 20, 30);
INSERT INTO maker VALUES
  (1, 'Nimbus Instruments', 'Switzerland'),
  (2, 'Kaze Tech', 'Japan'),
  (3, 'Boreal Devices', 'Finland');
INSERT INTO sensor VALUES
  (1, 1, 2, 'anemometer', 1400, '2019-03-01'),
  (2, 2, 1, 'barometer', 900, '2015-09-10'),
  (3, 2, 3, 'thermometer', 250, '2022-06-18'),
  (4, 3, 3, 'thermometer', 270, '2021-01-25');
INSERT INTO technician VALUES
  (1, 'Aino Koski', 'F', 14),
  (2, 'Pablo Sosa', 'M', 6),
  (3, 'Vera Huber', 'F', 22);
INSERT INTO repair VALUES
  (1, 1, 2, '2023-04-11', 180, 90),
  (2, 2, 3, '2024-02-07', 60, 220),
  (3, 4, 1, '2024-03-19', 25, 70);

CREATE TABLE owner (
  owner_id INTEGER PRIMARY KEY,
  name TEXT,
  hq_country TEXT
);
CREATE TABLE vessel (
  vessel_id INTEGER PRIMARY KEY,
  name TEXT,
  owner_id INTEGER REFERENCES owner(owner_id),
  vessel_type TEXT,
  flag_country TEXT,
  built_yr INTEGER,
  length_m REAL,
  beam_m REAL,
  max_speed_kn REAL,
  capacity_t INTEGER
);
CREATE TABLE port (
  port_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  depth_m REAL
);
CREATE TABLE voyage (
  voyage_id INTEGER PRIMARY KEY,
  vessel_id INTEGER REFERENCES vessel(vessel_id),
  origin_port_id INTEGER REFERENCES port(port_id),
  dest_port_id INTEGER REFERENCES port(port_id),
  depart_dt DATE,
  arrive_dt DATE,
  distance_nm INTEGER,
  fuel_t REAL
);
CREATE TABLE commodity (
  commodity_id INTEGER PRIMARY KEY,
  name TEXT,
  hazardous_yn TEXT
);
CREATE TABLE cargo_line (
  voyage_id INTEGER REFERENCES voyage(voyage_id),
  commodity_id INTEGER REFERENCES commodity(commodity_id),
  weight_t REAL,
  rate_per_t REAL,
  PRIMARY KEY (voyage_id, commodity_id)
);
CREATE TABLE sailor (
  sailor_id INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  rank TEXT,
  nationality TEXT,
  dob DATE,
  monthly_wage REAL
);
CREATE TABLE voyage_crew (
  voyage_id INTEGER REFERENCES voyage(voyage_id),
  sailor_id INTEGER REFERENCES sailor(sailor_id),
  PRIMARY KEY (voyage_id, sailor_id)
);
INSERT INTO owner VALUES
  (1, 'Aegean Lines', 'Greece'),
  (2, 'Fjord Bulk', 'Norway'),
  (3, 'Lion Marine', 'Singapore');
INSERT INTO vessel VALUES
  (1, 'Sea Lark', 1, 'tanker', 'Panama', 2004, 245, 42, 15, 110000),
  (2, 'Polar Dawn', 2, 'bulker', 'Norway', 2016, 190, 32, 14, 58000),
  (3, 'Jade Star', 3, 'container', 'Liberia', 2021, 366, 51, 23, 150000),
  (4, 'Old Tern', 1, 'ferry', 'Greece', 1994, 120, 20, 19, 4000);
INSERT INTO port VALUES
  (1, 'Santos', 'Brazil', 15),
  (2, 'Rotterdam', 'Netherlands', 24),
  (3, 'Busan', 'South Korea', 17),
  (4, 'Piraeus', 'Greece', 18);
INSERT INTO voyage VALUES
  (1, 1, 1, 2, '2023-02-01', '2023-02-19', 5400, 720),
  (2, 2, 2, 4, '2024-05-03', '2024-05-13', 2800, 260),
  (3, 3, 3, 2, '2024-08-10', NULL, 10800, 1900);
INSERT INTO commodity VALUES
  (1, 'crude oil', 'Y'),
  (2, 'wheat', 'N'),
  (3, 'electronics', 'N'),
  (4, 'ammonia', 'Y');
INSERT INTO cargo_line VALUES
  (1, 1, 98000, 14),
  (2, 2, 51000, 22),
  (3, 3, 64000, 60);
INSERT INTO sailor VALUES
  (1, 'Ines Vidal', 'F', 'captain', 'Spain', '1974-04-09', 9800),
  (2, 'Ramon Cruz', 'M', 'engineer', 'Philippines', '1988-07-21', 5600),
  (3, 'Piotr Lis', 'M', 'cook', 'Poland', '1996-01-30', 2400);
INSERT INTO voyage_crew VALUES
  (1, 1),
  (1, 2),
  (2, 2),
  (3, 3);

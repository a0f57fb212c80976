CREATE TABLE farms (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  altitude_m INTEGER,
  hectares REAL,
  established_year INTEGER,
  is_organic INTEGER
);
CREATE TABLE beans (
  id INTEGER PRIMARY KEY,
  name TEXT,
  farm_id INTEGER REFERENCES farms(id),
  process TEXT,
  cupping_score REAL,
  acidity INTEGER,
  cost_per_kg REAL,
  harvested_on DATE
);
CREATE TABLE blends (
  id INTEGER PRIMARY KEY,
  name TEXT,
  roast_level TEXT,
  retail_price REAL,
  wholesale_price REAL,
  is_decaf INTEGER
);
CREATE TABLE blend_beans (
  blend_id INTEGER REFERENCES blends(id),
  bean_id INTEGER REFERENCES beans(id),
  percentage INTEGER,
  PRIMARY KEY (blend_id, bean_id)
);
CREATE TABLE batches (
  id INTEGER PRIMARY KEY,
  blend_id INTEGER REFERENCES blends(id),
  roasted_on DATE,
  best_before DATE,
  green_weight_kg REAL,
  roasted_weight_kg REAL,
  peak_temp_c INTEGER
);
CREATE TABLE cafes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  billing_city TEXT,
  shipping_city TEXT,
  credit_limit REAL
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  cafe_id INTEGER REFERENCES cafes(id),
  ordered_on DATE,
  shipped_on DATE,
  status TEXT
);
CREATE TABLE order_items (
  order_id INTEGER REFERENCES orders(id),
  blend_id INTEGER REFERENCES blends(id),
  bags INTEGER,
  unit_price REAL,
  PRIMARY KEY (order_id, blend_id)
);
INSERT INTO farms VALUES
  (1, 'Finca Alta', 'Colombia', 1850, 22, 1956, 1),
  (2, 'Boa Vista', 'Brazil', 1100, 340, 1921, 0),
  (3, 'Guji Hills', 'Ethiopia', 2150, 9, 1998, 1),
  (4, 'Nyeri Ridge', 'Kenya', 1750, 40, 1974, 0);
INSERT INTO beans VALUES
  (1, 'Pink Bourbon', 1, 'washed', 88.5, 7, 14, '2023-11-10'),
  (2, 'Yellow Catuai', 2, 'natural', 83, 3, 6.5, '2023-07-02'),
  (3, 'Heirloom', 3, 'natural', 90, 8, 17, '2024-01-15'),
  (4, 'Peaberry', 4, 'honey', NULL, 9, 12, '2024-02-20');
INSERT INTO blends VALUES
  (1, 'Morning Bell', 'light', 16, 10, 0),
  (2, 'Night Shift', 'dark', 14, 8.5, 0),
  (3, 'Quiet Hour', 'medium', 18, 12, 1);
INSERT INTO blend_beans VALUES
  (1, 1, 60),
  (1, 3, 40),
  (2, 2, 100),
  (3, 1, 100);
INSERT INTO batches VALUES
  (1, 1, '2024-03-04', '2024-09-04', 30, 26, 205),
  (2, 2, '2024-03-28', '2024-09-28', 60, 48, 232),
  (3, 2, '2023-12-11', '2024-06-11', 45, 36.5, 230);
INSERT INTO cafes VALUES
  (1, 'Little Owl', 'Portland', 'Salem', 2000),
  (2, 'Steam Room', 'Seattle', 'Seattle', 5000),
  (3, 'Corner Cup', 'Boise', 'Portland', 800);
INSERT INTO orders VALUES
  (1, 1, '2024-03-30', '2024-04-02', 'delivered'),
  (2, 2, '2023-12-14', '2023-12-15', 'delivered'),
  (3, 2, '2024-05-06', NULL, 'pending'),
  (4, 1, '2024-01-09', NULL, 'cancelled');
INSERT INTO order_items VALUES
  (1, 1, 40, 10),
  (1, 2, 20, 8.5),
  (2, 2, 120, 8),
  (3, 3, 15, 12);

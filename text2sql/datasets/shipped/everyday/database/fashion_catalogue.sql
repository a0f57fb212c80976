CREATE TABLE brands (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  founded_year INTEGER
);
CREATE TABLE designers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  nationality TEXT,
  birth_year INTEGER
);
CREATE TABLE collections (
  id INTEGER PRIMARY KEY,
  name TEXT,
  brand_id INTEGER REFERENCES brands(id),
  designer_id INTEGER REFERENCES designers(id),
  season TEXT,
  available_from DATE,
  available_until DATE
);
CREATE TABLE garments (
  id INTEGER PRIMARY KEY,
  name TEXT,
  collection_id INTEGER REFERENCES collections(id),
  category TEXT,
  made_in TEXT,
  wholesale_price REAL,
  retail_price REAL,
  weight_g INTEGER,
  machine_washable INTEGER
);
CREATE TABLE fabrics (
  id INTEGER PRIMARY KEY,
  name TEXT,
  is_synthetic INTEGER
);
CREATE TABLE garment_fabrics (
  garment_id INTEGER REFERENCES garments(id),
  fabric_id INTEGER REFERENCES fabrics(id),
  percentage INTEGER,
  PRIMARY KEY (garment_id, fabric_id)
);
CREATE TABLE variants (
  id INTEGER PRIMARY KEY,
  garment_id INTEGER REFERENCES garments(id),
  colour TEXT,
  size TEXT,
  stock_qty INTEGER
);
CREATE TABLE boutiques (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
CREATE TABLE order_lines (
  id INTEGER PRIMARY KEY,
  boutique_id INTEGER REFERENCES boutiques(id),
  variant_id INTEGER REFERENCES variants(id),
  quantity INTEGER,
  unit_price REAL,
  ordered_on DATE
);
INSERT INTO brands VALUES
  (1, 'Maison Lune', 'France', 1947),
  (2, 'Sartoria Nove', 'Italy', 1978),
  (3, 'Norrland', 'Sweden', 2014);
INSERT INTO designers VALUES
  (1, 'Elodie Roux', 'F', 'France', 1969),
  (2, 'Kenji Abe', 'M', 'Japan', 1983),
  (3, 'Bia Costa', 'F', 'Brazil', 1992);
INSERT INTO collections VALUES
  (1, 'Midnight', 1, 1, 'winter', '2023-10-01', '2024-02-28'),
  (2, 'Riviera', 2, 3, 'summer', '2024-04-15', '2024-08-31'),
  (3, 'Basics', 3, 2, 'spring', '2022-03-01', NULL);
INSERT INTO garments VALUES
  (1, 'Opera Coat', 1, 'coat', 'Portugal', 310, 890, 1900, 0),
  (2, 'Capri Dress', 2, 'dress', 'Italy', 95, 260, 320, 0),
  (3, 'Everyday Tee', 3, 'shirt', 'Vietnam', 8, 29, 160, 1),
  (4, 'Deck Shirt', 2, 'shirt', 'Turkey', 30, 95, 210, 1);
INSERT INTO fabrics VALUES
  (1, 'wool', 0),
  (2, 'silk', 0),
  (3, 'cotton', 0),
  (4, 'polyester', 1),
  (5, 'linen', 0);
INSERT INTO garment_fabrics VALUES
  (1, 1, 80),
  (1, 4, 20),
  (2, 2, 100),
  (3, 3, 100),
  (4, 3, 100);
INSERT INTO variants VALUES
  (1, 1, 'black', 'M', 12),
  (2, 2, 'red', 'S', 0),
  (3, 3, 'white', 'L', 340),
  (4, 3, 'black', 'M', 210),
  (5, 4, 'blue', 'XL', 45);
INSERT INTO boutiques VALUES
  (1, 'Velvet Room', 'Paris'),
  (2, 'Thread', 'Milan'),
  (3, 'North Loft', 'Oslo');
INSERT INTO order_lines VALUES
  (1, 1, 1, 6, 310, '2023-10-20'),
  (2, 2, 2, 15, 90, '2024-05-02'),
  (3, 1, 3, 80, 8, '2024-01-11');

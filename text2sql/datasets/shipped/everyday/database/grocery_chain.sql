CREATE TABLE stores (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  floor_area INTEGER,
  opened_on DATE,
  closed_on DATE
);
CREATE TABLE suppliers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  name TEXT,
  category_id INTEGER REFERENCES categories(id),
  supplier_id INTEGER REFERENCES suppliers(id),
  list_price REAL,
  sale_price REAL,
  weight_g INTEGER,
  is_organic INTEGER
);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  billing_city TEXT,
  shipping_city TEXT,
  birth_date DATE,
  loyalty_points INTEGER
);
CREATE TABLE receipts (
  id INTEGER PRIMARY KEY,
  store_id INTEGER REFERENCES stores(id),
  customer_id INTEGER REFERENCES customers(id),
  purchased_at DATETIME,
  payment_method TEXT
);
CREATE TABLE receipt_lines (
  receipt_id INTEGER REFERENCES receipts(id),
  product_id INTEGER REFERENCES products(id),
  quantity INTEGER,
  unit_price REAL,
  PRIMARY KEY (receipt_id, product_id)
);
INSERT INTO stores VALUES
  (1, 'Riverside', 'Leeds', 1200, '2015-03-01', NULL),
  (2, 'Old Market', 'York', 640, '2009-06-12', '2023-01-31'),
  (3, 'Northgate', 'Leeds', 2100, '2021-09-04', NULL),
  (4, 'Harbour', 'Hull', 900, '2018-05-20', NULL);
INSERT INTO suppliers VALUES
  (1, 'Verde Farms', 'Brazil'),
  (2, 'Alpenhof', 'Switzerland'),
  (3, 'Sol Foods', 'Spain'),
  (4, 'Casa Bella', 'Italy');
INSERT INTO categories VALUES
  (1, 'Dairy'),
  (2, 'Fruit'),
  (3, 'Bakery'),
  (4, 'Frozen');
INSERT INTO products VALUES
  (1, 'Mango', 2, 1, 1.8, 1.5, 400, 1),
  (2, 'Gruyere', 1, 2, 7.5, NULL, 250, 0),
  (3, 'Sourdough', 3, 4, 3.9, 3.2, 800, 1),
  (4, 'Oranges', 2, 3, 2.6, NULL, 1000, 0),
  (5, 'Gelato', 4, 4, 5.2, 4.5, 500, 0);
INSERT INTO customers VALUES
  (1, 'Nora Pike', 'F', 'Leeds', 'York', '1985-02-11', 920),
  (2, 'Omar Reid', 'M', 'Hull', 'Hull', '1972-08-30', 150),
  (3, 'Tess Moran', 'F', 'York', 'Leeds', '1999-12-02', 2400);
INSERT INTO receipts VALUES
  (1, 1, 1, '2024-03-02 10:15:00', 'card'),
  (2, 3, 2, '2023-11-18 17:40:00', 'cash'),
  (3, 1, 3, '2024-05-09 09:05:00', 'voucher');
INSERT INTO receipt_lines VALUES
  (1, 1, 4, 1.5),
  (1, 2, 1, 7.5),
  (2, 3, 2, 3.9),
  (3, 1, 6, 1.8);

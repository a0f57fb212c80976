CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  phone TEXT,
  city TEXT,
  country TEXT,
  newsletter INTEGER,
  created_at DATETIME
);
INSERT INTO customers VALUES (1,'Emma Laurent','emma@gmail.com','555-0101','Lyon','France',1,'2022-03-04 10:12:00'),(2,'Jonas Weber','jonas@example.de',NULL,'Berlin','Germany',0,'2023-06-18 08:00:00'),(3,'Priya Nair','priya@example.ca','555-0144','Toronto','Canada',1,'2024-01-09 19:45:00'),(4,'Luis Ortega','luis@gmail.com',NULL,'Madrid','Spain',0,'2024-03-22 12:30:00');
CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT,
  parent_id INTEGER REFERENCES categories(id)
);
INSERT INTO categories VALUES (1,'Electronics',NULL),(2,'Audio',1),(3,'Kitchen',NULL),(4,'Outdoor',NULL);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sku TEXT,
  brand TEXT,
  category_id INTEGER REFERENCES categories(id),
  price REAL,
  stock INTEGER,
  weight_kg REAL,
  is_active INTEGER
);
INSERT INTO products VALUES (1,'Wireless Mouse','EL-100','Voltix',1,24.99,120,0.1,1),(2,'Studio Headphones','AU-220','Sonora',2,149,0,0.4,1),(3,'Chef Knife','KI-310','Brandt',3,59.5,35,0.3,1),(4,'Camping Tent','OU-450','Northpeak',4,229,8,3.2,0),(5,'Espresso Machine','KI-500','Brandt',3,1250,4,9.5,1);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers(id),
  status TEXT,
  payment_method TEXT,
  coupon_code TEXT,
  total REAL,
  created_at DATETIME,
  shipped_at DATETIME
);
INSERT INTO orders VALUES (1001,1,'delivered','card','WELCOME10',198.98,'2023-11-02 09:00:00','2023-11-03 14:00:00'),(1002,2,'pending','paypal',NULL,59.5,'2024-03-15 17:20:00',NULL),(1003,1,'cancelled','card',NULL,229,'2024-04-01 11:05:00',NULL),(1004,3,'shipped','bank transfer',NULL,1250,'2024-05-20 21:10:00','2024-05-22 10:00:00'),(1005,3,'refunded','paypal',NULL,24.99,'2024-06-02 07:30:00','2024-06-03 10:00:00');
CREATE TABLE order_items (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders(id),
  product_id INTEGER REFERENCES products(id),
  quantity INTEGER,
  unit_price REAL
);
INSERT INTO order_items VALUES (1,1001,1,2,24.99),(2,1001,2,1,149),(3,1002,3,1,59.5),(4,1003,4,1,229),(5,1004,5,1,1250),(6,1005,1,1,24.99);
CREATE TABLE reviews (
  id INTEGER PRIMARY KEY,
  product_id INTEGER REFERENCES products(id),
  customer_id INTEGER REFERENCES customers(id),
  rating INTEGER,
  comment TEXT,
  created_at DATETIME
);
INSERT INTO reviews VALUES (1,1,1,5,'Works great','2023-11-10 10:00:00'),(2,2,1,2,'Arrived broken','2023-11-12 10:00:00'),(3,5,3,4,NULL,'2024-06-01 09:00:00');

CREATE TABLE restaurants (
  id INTEGER PRIMARY KEY,
  name TEXT,
  cuisine TEXT,
  neighborhood TEXT,
  rating REAL,
  min_order REAL,
  is_open BOOLEAN
);
INSERT INTO restaurants VALUES (1,'Bangkok Bowl','Thai','Downtown',4.6,15,1),(2,'Forno Rosso','Italian','Westside',4.2,20,1),(3,'Taco Norte','Mexican','Harbor',3.8,10,0),(4,'Spice Route','Indian','Downtown',NULL,18,1);
CREATE TABLE menu_items (
  id INTEGER PRIMARY KEY,
  restaurant_id INTEGER REFERENCES restaurants(id),
  name TEXT,
  course TEXT,
  price REAL,
  calories INTEGER,
  is_vegan BOOLEAN
);
INSERT INTO menu_items VALUES (1,1,'Pad Thai','main',12.5,780,0),(2,2,'Margherita Pizza','main',11,900,0),(3,2,'Tiramisu','dessert',6.5,450,0),(4,3,'Guacamole','starter',5,230,1),(5,4,'Chicken Korma','main',13.9,820,0),(6,1,'Iced Tea','drink',3,90,1);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  phone TEXT,
  address TEXT,
  neighborhood TEXT,
  signed_up_at DATETIME
);
INSERT INTO customers VALUES (1,'Zoe Adler','555-0161','12 Elm Street','Westside','2022-05-01 12:00:00'),(2,'Malik Jones','555-0162','4 Pier Avenue','Harbor','2023-08-19 19:00:00'),(3,'Lin Xu',NULL,'90 King Street','Downtown','2024-02-02 20:00:00');
CREATE TABLE couriers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  vehicle TEXT,
  rating REAL,
  started_on DATE
);
INSERT INTO couriers VALUES (1,'Pavel Novak','bike',4.9,'2021-06-14'),(2,'Amara Eze','scooter',4.5,'2023-03-01'),(3,'Nick Ford','car',3.9,'2024-01-22');
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers(id),
  restaurant_id INTEGER REFERENCES restaurants(id),
  courier_id INTEGER REFERENCES couriers(id),
  status TEXT,
  subtotal REAL,
  delivery_fee REAL,
  tip REAL,
  distance_km REAL,
  delivery_minutes INTEGER,
  promo_code TEXT,
  placed_at DATETIME,
  delivered_at DATETIME
);
INSERT INTO orders VALUES (301,1,2,1,'delivered',28.5,2.5,4,1.8,24,NULL,'2023-12-31 19:00:00','2023-12-31 19:24:00'),(302,2,1,2,'delivered',31,3.9,0,6.2,58,'LUNCH5','2024-02-14 12:10:00','2024-02-14 13:08:00'),(303,3,1,NULL,'preparing',25,1.9,2,0.9,NULL,NULL,'2024-06-07 20:00:00',NULL),(304,1,3,NULL,'cancelled',10,3.5,0,5,NULL,'FREESHIP','2024-03-03 13:00:00',NULL);
CREATE TABLE order_lines (
  order_id INTEGER REFERENCES orders(id),
  menu_item_id INTEGER REFERENCES menu_items(id),
  quantity INTEGER,
  unit_price REAL,
  note TEXT,
  PRIMARY KEY (order_id, menu_item_id)
);
INSERT INTO order_lines VALUES (301,2,2,11,NULL),(301,3,1,6.5,NULL),(302,1,2,12.5,'no peanuts'),(302,6,2,3,NULL),(303,1,2,12.5,'extra spicy'),(304,4,2,5,NULL);

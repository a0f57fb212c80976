CREATE TABLE sales_rep (
  rep_id INTEGER PRIMARY KEY,
  rep_name TEXT,
  territory TEXT,
  comm_pct REAL,
  quota_amt REAL
);
INSERT INTO sales_rep VALUES (1,'Carla Voss','Midwest',4.5,500000),(2,'Dev Malhotra','Northeast',5,750000),(3,'Hank Oduya','South',3,300000);
CREATE TABLE cust (
  cust_no INTEGER PRIMARY KEY,
  cust_name TEXT,
  cust_type TEXT,
  city TEXT,
  state TEXT,
  credit_lim REAL,
  pay_terms TEXT,
  on_hold TEXT,
  rep_id INTEGER REFERENCES sales_rep(rep_id)
);
INSERT INTO cust VALUES (1,'Corner Pantry','grocer','Dayton','Ohio',15000,'Net 30','N',1),(2,'Blue Door Bistro','restaurant','Albany','New York',8000,'COD','Y',2),(3,'Lakeview Inn','hotel','Madison','Wisconsin',40000,'Net 60','N',1),(4,'Sunrise Deli','cafe','Waco','Texas',5000,'Net 30','N',NULL);
CREATE TABLE vendor (
  vendor_id INTEGER PRIMARY KEY,
  vendor_name TEXT,
  country TEXT,
  lead_days INTEGER
);
INSERT INTO vendor VALUES (1,'Oliva Sud','Italy',28),(2,'Prairie Mills','USA',5),(3,'Andes Roast','Peru',35);
CREATE TABLE item (
  item_no TEXT PRIMARY KEY,
  descr TEXT,
  prod_line TEXT,
  uom TEXT,
  unit_cost REAL,
  list_price REAL,
  discontinued TEXT,
  vendor_id INTEGER REFERENCES vendor(vendor_id)
);
INSERT INTO item VALUES ('A100','Olive Oil','Oils','case',48,72,'N',1),('B200','Bread Flour','Baking','sack',14,21,'N',2),('C300','Organic Coffee Beans','Beverages','case',90,140,'N',3),('D400','Tomato Paste','Canned','pallet',610,850,'Y',1);
CREATE TABLE ord_hdr (
  ord_no INTEGER PRIMARY KEY,
  cust_no INTEGER REFERENCES cust(cust_no),
  po_ref TEXT,
  ord_date DATE,
  req_date DATE,
  ship_date DATE,
  carrier TEXT,
  freight_amt REAL,
  ord_status TEXT
);
INSERT INTO ord_hdr VALUES (7001,1,'PO-881','2023-09-05','2023-09-12','2023-09-11','RoadRunner',85,'invoiced'),(7002,2,NULL,'2024-02-14','2024-02-20','2024-02-23','ColdLink',140,'shipped'),(7003,3,'PO-102','2024-06-01','2024-06-15',NULL,NULL,0,'backordered'),(7004,1,'PO-905','2024-06-03','2024-06-10',NULL,NULL,0,'draft');
CREATE TABLE ord_line (
  ord_no INTEGER REFERENCES ord_hdr(ord_no),
  line_no INTEGER,
  item_no TEXT REFERENCES item(item_no),
  qty INTEGER,
  unit_price REAL,
  disc_pct REAL,
  PRIMARY KEY (ord_no, line_no)
);
INSERT INTO ord_line VALUES (7001,1,'A100',20,70,0),(7001,2,'B200',100,19,10),(7002,1,'C300',6,140,0),(7003,1,'A100',250,65,15),(7004,1,'B200',40,21,0);

CREATE TABLE accounts (
  account_id INTEGER PRIMARY KEY,
  company_name TEXT,
  industry TEXT,
  region TEXT,
  billing_email TEXT,
  vat_number TEXT,
  signed_up_on DATE
);
INSERT INTO accounts VALUES (1,'Brightloop','Marketing','EMEA','ap@brightloop.io','GB123','2021-05-03'),(2,'Kestrel Labs','Healthcare','North America','pay@kestrel.com',NULL,'2022-09-14'),(3,'Mango Freight','Logistics','APAC','fin@mango.sg',NULL,'2023-02-01'),(4,'Tutorly','Education','LATAM','hi@tutorly.io','BR77','2024-04-19');
CREATE TABLE users (
  user_id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES accounts(account_id),
  full_name TEXT,
  email TEXT,
  role TEXT,
  mfa_enabled BOOLEAN,
  last_login_at DATETIME
);
INSERT INTO users VALUES (1,1,'Nora Quinn','nora@brightloop.io','owner',1,'2024-06-01 09:00:00'),(2,1,'Sam Idowu','sam@brightloop.io','viewer',0,NULL),(3,2,'Wei Tan','wei@kestrel.com','admin',0,'2023-12-11 16:40:00'),(4,3,'Ivo Petrov','ivo@mango.sg','editor',1,'2024-05-07 03:15:00');
CREATE TABLE plans (
  plan_id INTEGER PRIMARY KEY,
  name TEXT,
  monthly_price REAL,
  max_seats INTEGER,
  storage_gb INTEGER,
  is_legacy BOOLEAN
);
INSERT INTO plans VALUES (1,'Starter',9,3,10,0),(2,'Team',29,25,200,0),(3,'Enterprise',99,1000,5000,0),(4,'Classic',15,10,50,1);
CREATE TABLE subscriptions (
  subscription_id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES accounts(account_id),
  plan_id INTEGER REFERENCES plans(plan_id),
  status TEXT,
  seats INTEGER,
  mrr REAL,
  billing_cycle TEXT,
  started_on DATE,
  cancelled_on DATE,
  cancel_reason TEXT
);
INSERT INTO subscriptions VALUES (1,1,2,'active',12,348,'monthly','2021-05-03',NULL,NULL),(2,2,3,'active',80,7920,'annual','2022-10-01',NULL,NULL),(3,3,1,'churned',2,18,'monthly','2023-02-01','2024-01-31','too expensive'),(4,4,2,'trialing',5,0,'monthly','2024-04-19',NULL,NULL),(5,3,4,'paused',4,60,'annual','2024-02-10',NULL,NULL);
CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  subscription_id INTEGER REFERENCES subscriptions(subscription_id),
  invoice_number TEXT,
  status TEXT,
  amount REAL,
  tax REAL,
  currency TEXT,
  issued_on DATE,
  due_on DATE,
  paid_on DATE
);
INSERT INTO invoices VALUES (1,1,'INV-0041','paid',348,69.6,'EUR','2024-01-03','2024-02-02','2024-01-10'),(2,2,'INV-0042','overdue',95040,0,'USD','2023-10-01','2023-10-31',NULL),(3,3,'INV-0043','void',18,1.4,'USD','2024-01-01','2024-01-31',NULL),(4,1,'INV-0044','open',348,69.6,'EUR','2024-06-03','2024-07-03',NULL),(5,5,'INV-0045','paid',720,0,'GBP','2024-02-10','2024-03-11','2024-03-20');
CREATE TABLE payments (
  payment_id INTEGER PRIMARY KEY,
  invoice_id INTEGER REFERENCES invoices(invoice_id),
  amount REAL,
  method TEXT,
  status TEXT,
  processed_at DATETIME
);
INSERT INTO payments VALUES (1,1,417.6,'credit card','succeeded','2024-01-10 08:00:00'),(2,2,95040,'ACH','failed','2023-10-30 08:00:00'),(3,5,720,'wire','succeeded','2024-03-20 13:00:00');

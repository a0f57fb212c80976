CREATE TABLE branch (
  branch_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  opened_date DATE
);
INSERT INTO branch VALUES (1,'High Street','Bristol','1988-05-02'),(2,'Canal Wharf','Manchester','2011-09-12'),(3,'Old Town','Edinburgh','1964-01-20');
CREATE TABLE client (
  client_id INTEGER PRIMARY KEY,
  name TEXT,
  dob DATE,
  city TEXT,
  occupation TEXT,
  annual_income REAL,
  credit_score INTEGER,
  mobile TEXT,
  kyc_verified TEXT
);
INSERT INTO client VALUES (1,'Alice Thornton','1979-04-08','Bath','dentist',98000,790,'555-0111','Y'),(2,'Yusuf Demir','1995-10-27','Manchester','teacher',36000,655,NULL,'Y'),(3,'Moira Kerr','1951-01-15','Edinburgh','retired',21000,720,'555-0133','Y'),(4,'Danny Wu','2003-07-02','Bristol','student',NULL,540,'555-0152','N');
CREATE TABLE account (
  account_id INTEGER PRIMARY KEY,
  acct_no TEXT,
  client_id INTEGER REFERENCES client(client_id),
  branch_id INTEGER REFERENCES branch(branch_id),
  type TEXT,
  status TEXT,
  balance REAL,
  overdraft_limit REAL,
  opened_date DATE,
  closed_date DATE
);
INSERT INTO account VALUES (1,'AC-1001',1,1,'savings','active',54200,0,'2010-03-01',NULL),(2,'AC-1002',2,2,'checking','active',-230,500,'2019-08-15',NULL),(3,'AC-1003',3,3,'savings','dormant',8100,0,'1999-02-11',NULL),(4,'AC-1004',1,1,'business','closed',0,5000,'2018-06-04','2023-04-30'),(5,'AC-1005',4,1,'checking','frozen',75,0,'2023-09-18',NULL);
CREATE TABLE txn (
  txn_id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES account(account_id),
  type TEXT,
  amt REAL,
  merchant TEXT,
  category TEXT,
  channel TEXT,
  posted_at DATETIME,
  is_disputed INTEGER
);
INSERT INTO txn VALUES (1,1,'deposit',12000,NULL,'salary','online','2024-01-31 09:00:00',0),(2,2,'purchase',64.2,'FreshMart','groceries','card','2024-02-03 18:20:00',0),(3,2,'withdrawal',100,NULL,NULL,'ATM','2023-12-22 12:00:00',0),(4,5,'purchase',410,'SkyHop Air','travel','card','2024-03-14 23:10:00',1),(5,2,'fee',12,NULL,NULL,'online','2024-03-01 00:00:00',0);
CREATE TABLE card (
  card_id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES account(account_id),
  network TEXT,
  last4 TEXT,
  status TEXT,
  daily_limit REAL,
  expiry_date DATE
);
INSERT INTO card VALUES (1,2,'Visa','4417','active',500,'2026-08-31'),(2,5,'Mastercard','9032','blocked',250,'2025-09-30'),(3,4,'Visa','1180','expired',3000,'2022-06-30');
CREATE TABLE loan (
  loan_id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES client(client_id),
  type TEXT,
  principal REAL,
  outstanding REAL,
  apr REAL,
  term_months INTEGER,
  status TEXT,
  start_date DATE
);
INSERT INTO loan VALUES (1,1,'mortgage',320000,241000,3.9,300,'current','2016-07-01'),(2,2,'auto',14000,9100,7.5,48,'defaulted','2022-03-10'),(3,3,'personal',5000,0,11.2,24,'repaid','2020-01-06');

CREATE TABLE dept (
  dept_id INTEGER PRIMARY KEY,
  name TEXT,
  annual_budget REAL
);
CREATE TABLE office (
  office_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT
);
CREATE TABLE emp (
  emp_no INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  dept_id INTEGER REFERENCES dept(dept_id),
  office_id INTEGER REFERENCES office(office_id),
  mgr_no INTEGER REFERENCES emp(emp_no),
  hire_dt DATE,
  leave_dt DATE
);
CREATE TABLE vendor (
  vendor_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
CREATE TABLE asset (
  asset_id INTEGER PRIMARY KEY,
  tag TEXT,
  asset_type TEXT,
  vendor_id INTEGER REFERENCES vendor(vendor_id),
  emp_no INTEGER REFERENCES emp(emp_no),
  ram_gb INTEGER,
  disk_gb INTEGER,
  purchase_cost REAL,
  book_value REAL,
  purchase_dt DATE,
  warranty_end_dt DATE,
  encrypted_yn TEXT
);
CREATE TABLE software (
  software_id INTEGER PRIMARY KEY,
  name TEXT,
  vendor_id INTEGER REFERENCES vendor(vendor_id),
  seat_price REAL,
  open_source_yn TEXT
);
CREATE TABLE install (
  asset_id INTEGER REFERENCES asset(asset_id),
  software_id INTEGER REFERENCES software(software_id),
  install_dt DATE,
  PRIMARY KEY (asset_id, software_id)
);
CREATE TABLE fault (
  fault_id INTEGER PRIMARY KEY,
  asset_id INTEGER REFERENCES asset(asset_id),
  severity TEXT,
  reported_dt DATE,
  fixed_dt DATE,
  downtime_hrs REAL
);
INSERT INTO dept VALUES
  (1, 'Finance', 80000),
  (2, 'Design', 140000),
  (3, 'Support', 60000);
INSERT INTO office VALUES
  (1, 'Canal House', 'Amsterdam', 'Netherlands'),
  (2, 'Tower One', 'Toronto', 'Canada'),
  (3, 'Sakura Hub', 'Osaka', 'Japan');
INSERT INTO emp VALUES
  (1, 'Iris Vos', 'F', 1, 1, NULL, '2016-02-01', NULL),
  (2, 'Caleb Ford', 'M', 2, 2, 1, '2021-08-16', NULL),
  (3, 'Yumi Ono', 'F', 3, 3, 1, '2019-04-08', '2024-03-29'),
  (4, 'Nate Bell', 'M', 2, 2, 2, '2024-01-15', NULL);
INSERT INTO vendor VALUES
  (1, 'Taipan Systems', 'Taiwan'),
  (2, 'Hanul', 'South Korea'),
  (3, 'Codewerk', 'Germany');
INSERT INTO asset VALUES
  (1, 'LT-101', 'laptop', 1, 1, 16, 512, 1400, 600, '2021-05-10', '2024-05-10', 'Y'),
  (2, 'WS-220', 'desktop', 2, 2, 64, 2000, 3200, 2500, '2023-09-01', '2026-09-01', 'N'),
  (3, 'TB-305', 'tablet', 2, 3, 8, 128, 650, 100, '2020-01-20', '2022-01-20', 'Y'),
  (4, 'SV-001', 'server', 1, NULL, 256, 16000, 11000, 7000, '2022-11-03', NULL, 'Y');
INSERT INTO software VALUES
  (1, 'LedgerPro', 3, 420, 'N'),
  (2, 'PixelForge', 3, 600, 'N'),
  (3, 'NetWatch', 1, 0, 'Y');
INSERT INTO install VALUES
  (1, 1, '2021-05-12'),
  (2, 2, '2023-09-04'),
  (2, 3, '2024-02-02'),
  (4, 3, '2022-11-05');
INSERT INTO fault VALUES
  (1, 1, 'low', '2023-03-06', '2023-03-07', 2),
  (2, 4, 'critical', '2024-01-30', '2024-02-01', 36),
  (3, 1, 'high', '2024-06-11', NULL, 9);

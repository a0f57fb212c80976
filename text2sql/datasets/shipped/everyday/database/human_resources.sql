CREATE TABLE office (
  office_cd TEXT PRIMARY KEY,
  city TEXT,
  country TEXT,
  desks INTEGER
);
INSERT INTO office VALUES ('DUB','Dublin','Ireland',120),('AUS','Austin','USA',300),('SIN','Singapore','Singapore',45),('LIS','Lisbon','Portugal',60);
CREATE TABLE dept (
  dept_no INTEGER PRIMARY KEY,
  dept_name TEXT,
  budget_amt REAL,
  office_cd TEXT REFERENCES office(office_cd)
);
INSERT INTO dept VALUES (10,'Engineering',2500000,'AUS'),(20,'Sales',900000,'DUB'),(30,'Finance',400000,'DUB'),(40,'Legal',250000,'SIN');
CREATE TABLE emp (
  emp_no INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  gender TEXT,
  dob DATE,
  job_title TEXT,
  emp_type TEXT,
  salary REAL,
  bonus_amt REAL,
  remote_yn TEXT,
  hire_dt DATE,
  term_dt DATE,
  dept_no INTEGER REFERENCES dept(dept_no),
  mgr_no INTEGER REFERENCES emp(emp_no)
);
INSERT INTO emp VALUES (1,'Grace','Okafor','F','1975-02-11','Director','full-time',185000,30000,'N','2012-04-02',NULL,10,NULL),(2,'Tom','Lindqvist','M','1991-08-23','Developer','full-time',112000,5000,'Y','2020-01-13',NULL,10,1),(3,'Aisha','Rahman','F','1988-12-01','Account Manager','full-time',74000,18000,'N','2018-09-03',NULL,20,1),(4,'Marco','Bellini','M','1999-05-17','Analyst','part-time',38000,NULL,'Y','2023-06-05','2024-02-29',30,3),(5,'Yuki','Mori','F','1984-03-30','Recruiter','contractor',66000,NULL,'N','2022-11-21',NULL,20,3);
CREATE TABLE leave_req (
  req_no INTEGER PRIMARY KEY,
  emp_no INTEGER REFERENCES emp(emp_no),
  leave_type TEXT,
  start_dt DATE,
  num_days INTEGER,
  status TEXT
);
INSERT INTO leave_req VALUES (1,2,'vacation','2024-07-08',10,'approved'),(2,3,'sick','2024-02-12',2,'approved'),(3,5,'parental','2024-09-02',90,'pending'),(4,4,'unpaid','2023-12-18',5,'rejected');
CREATE TABLE training (
  training_no INTEGER PRIMARY KEY,
  title TEXT,
  provider TEXT,
  hrs REAL,
  cost_amt REAL,
  mandatory_yn TEXT
);
INSERT INTO training VALUES (1,'First Aid','SafeWorks',8,150,'Y'),(2,'Data Privacy','LearnHub',2,40,'Y'),(3,'Leadership Basics','LearnHub',24,1800,'N');
CREATE TABLE emp_training (
  emp_no INTEGER REFERENCES emp(emp_no),
  training_no INTEGER REFERENCES training(training_no),
  completed_dt DATE,
  score INTEGER,
  PRIMARY KEY (emp_no, training_no)
);
INSERT INTO emp_training VALUES (2,1,'2023-03-10',88),(2,2,'2024-01-15',95),(3,3,NULL,NULL),(1,2,'2024-01-16',79);
CREATE TABLE perf_review (
  review_no INTEGER PRIMARY KEY,
  emp_no INTEGER REFERENCES emp(emp_no),
  review_yr INTEGER,
  rating INTEGER
);
INSERT INTO perf_review VALUES (1,2,2023,5),(2,3,2023,4),(3,2,2022,3),(4,5,2023,2);

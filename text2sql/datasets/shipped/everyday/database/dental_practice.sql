CREATE TABLE surgery (
  surgery_no INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  chairs INTEGER
);
CREATE TABLE dentist (
  dentist_no INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  specialty TEXT,
  qualified_yr INTEGER,
  trained_in TEXT,
  annual_sal REAL,
  surgery_no INTEGER REFERENCES surgery(surgery_no)
);
CREATE TABLE insurer (
  insurer_no INTEGER PRIMARY KEY,
  name TEXT,
  cover_pct INTEGER
);
CREATE TABLE patient (
  patient_no INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  dob DATE,
  town TEXT,
  smoker_yn TEXT,
  insurer_no INTEGER REFERENCES insurer(insurer_no),
  registered_dt DATE
);
CREATE TABLE appt (
  appt_no INTEGER PRIMARY KEY,
  patient_no INTEGER REFERENCES patient(patient_no),
  dentist_no INTEGER REFERENCES dentist(dentist_no),
  booked_dt DATE,
  visit_dt DATE,
  status TEXT,
  mins INTEGER
);
CREATE TABLE treatment (
  treatment_no INTEGER PRIMARY KEY,
  name TEXT,
  private_fee REAL,
  insured_fee REAL,
  anaesthetic_yn TEXT
);
CREATE TABLE appt_item (
  appt_no INTEGER REFERENCES appt(appt_no),
  treatment_no INTEGER REFERENCES treatment(treatment_no),
  qty INTEGER,
  unit_amt REAL,
  PRIMARY KEY (appt_no, treatment_no)
);
INSERT INTO surgery VALUES
  (1, 'Bright Smile', 'Exeter', 5),
  (2, 'Quay Dental', 'Plymouth', 3),
  (3, 'Elm House', 'Truro', 2);
INSERT INTO dentist VALUES
  (1, 'Hana Farouk', 'F', 'orthodontics', 2004, 'Egypt', 118000, 1),
  (2, 'Neil Ward', 'M', 'general', 1992, 'Ireland', 92000, 2),
  (3, 'Ioana Pop', 'F', 'endodontics', 2018, 'Romania', 84000, 1);
INSERT INTO insurer VALUES
  (1, 'DentaPlus', 80),
  (2, 'SafeBite', 50),
  (3, 'Molar Mutual', 65);
INSERT INTO patient VALUES
  (1, 'Alice Dunn', 'F', '1958-03-17', 'Exeter', 'N', 1, '2010-05-04'),
  (2, 'Ben Shaw', 'M', '1990-11-08', 'Truro', 'Y', NULL, '2022-01-19'),
  (3, 'Cora Webb', 'F', '2012-07-25', 'Dawlish', 'N', 2, '2023-09-11');
INSERT INTO appt VALUES
  (1, 1, 3, '2023-12-12', '2024-01-09', 'completed', 90),
  (2, 2, 2, '2024-02-01', '2024-02-15', 'missed', 20),
  (3, 3, 1, '2024-03-03', '2024-04-22', 'completed', 45),
  (4, 1, 2, '2023-05-02', '2023-05-10', 'cancelled', 30);
INSERT INTO treatment VALUES
  (1, 'filling', 140, 70, 'Y'),
  (2, 'root canal', 620, 300, 'Y'),
  (3, 'whitening', 350, NULL, 'N'),
  (4, 'braces', 2400, 1500, 'N'),
  (5, 'crown', 780, 410, 'Y');
INSERT INTO appt_item VALUES
  (1, 2, 1, 300),
  (1, 1, 2, 70),
  (3, 4, 1, 1500);

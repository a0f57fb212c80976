CREATE TABLE teachers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  salary REAL,
  hired_on DATE
);
CREATE TABLE classrooms (
  id INTEGER PRIMARY KEY,
  name TEXT,
  teacher_id INTEGER REFERENCES teachers(id),
  capacity INTEGER,
  floor INTEGER
);
CREATE TABLE children (
  id INTEGER PRIMARY KEY,
  name TEXT,
  classroom_id INTEGER REFERENCES classrooms(id),
  gender TEXT,
  birth_date DATE,
  height_cm INTEGER,
  weight_kg REAL,
  enrolled_on DATE,
  left_on DATE,
  allergy TEXT
);
CREATE TABLE guardians (
  id INTEGER PRIMARY KEY,
  name TEXT,
  occupation TEXT,
  home_city TEXT,
  work_city TEXT,
  home_phone TEXT,
  work_phone TEXT
);
CREATE TABLE child_guardians (
  child_id INTEGER REFERENCES children(id),
  guardian_id INTEGER REFERENCES guardians(id),
  relationship TEXT,
  PRIMARY KEY (child_id, guardian_id)
);
CREATE TABLE activities (
  id INTEGER PRIMARY KEY,
  name TEXT,
  weekday TEXT,
  duration_min INTEGER,
  fee REAL,
  is_outdoor INTEGER
);
CREATE TABLE signups (
  child_id INTEGER REFERENCES children(id),
  activity_id INTEGER REFERENCES activities(id),
  PRIMARY KEY (child_id, activity_id)
);
CREATE TABLE invoices (
  id INTEGER PRIMARY KEY,
  guardian_id INTEGER REFERENCES guardians(id),
  amount REAL,
  issued_on DATE,
  due_on DATE,
  paid_on DATE
);
INSERT INTO teachers VALUES
  (1, 'Greta Lund', 'F', 38000, '2012-08-15'),
  (2, 'Sam Okoro', 'M', 33500, '2020-01-06'),
  (3, 'Lily Chen', 'F', 29000, '2023-09-01');
INSERT INTO classrooms VALUES
  (1, 'Ladybirds', 1, 16, 1),
  (2, 'Otters', 2, 20, 2),
  (3, 'Acorns', 3, 12, 1);
INSERT INTO children VALUES
  (1, 'Mia Novak', 1, 'F', '2020-03-14', 104, 16.5, '2023-09-04', NULL, NULL),
  (2, 'Leo Novak', 2, 'M', '2019-01-22', 113, 20, '2022-09-05', '2024-07-12', NULL),
  (3, 'Zara Ali', 3, 'F', '2021-06-30', 95, 14, '2024-01-08', NULL, 'peanuts'),
  (4, 'Finn Roy', 2, 'M', '2019-10-02', 110, 18, '2022-09-05', NULL, 'milk');
INSERT INTO guardians VALUES
  (1, 'Eva Novak', 'nurse', 'Bath', 'Bristol', '555-0101', '555-0201'),
  (2, 'Karim Ali', 'architect', 'Bristol', 'Bristol', '555-0102', NULL),
  (3, 'Joan Roy', 'baker', 'Wells', 'Bath', '555-0103', '555-0203');
INSERT INTO child_guardians VALUES
  (1, 1, 'mother'),
  (2, 1, 'mother'),
  (3, 2, 'father'),
  (4, 3, 'grandmother');
INSERT INTO activities VALUES
  (1, 'Painting', 'Monday', 45, 12, 0),
  (2, 'Swimming', 'Wednesday', 60, 30, 0),
  (3, 'Gardening', 'Friday', 30, 8, 1);
INSERT INTO signups VALUES
  (1, 1),
  (1, 2),
  (2, 3),
  (4, 2);
INSERT INTO invoices VALUES
  (1, 1, 840, '2024-02-01', '2024-02-28', '2024-02-20'),
  (2, 2, 420, '2024-03-01', '2024-03-31', NULL),
  (3, 3, 450, '2024-03-01', '2024-03-31', '2024-04-09');

CREATE TABLE membershipPlans (
  planId INTEGER PRIMARY KEY,
  name TEXT,
  monthlyFee REAL,
  includesSauna INTEGER
);
INSERT INTO membershipPlans VALUES (1,'Basic',25,0),(2,'Premium',59,1),(3,'Off-Peak',18,0);
CREATE TABLE members (
  memberId INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  phone TEXT,
  emergencyContact TEXT,
  status TEXT,
  joinDate DATE,
  planId INTEGER REFERENCES membershipPlans(planId),
  referredBy INTEGER REFERENCES members(memberId)
);
INSERT INTO members VALUES (1,'Tara Singh',34,'555-0120','Raj Singh','active','2021-01-04',2,NULL),(2,'Leo Fischer',19,'555-0121',NULL,'active','2024-01-08',1,1),(3,'June Park',67,NULL,'Min Park','frozen','2018-05-30',3,NULL),(4,'Carlos Vega',45,'555-0124',NULL,'expired','2022-09-12',1,1);
CREATE TABLE trainers (
  trainerId INTEGER PRIMARY KEY,
  name TEXT,
  specialty TEXT,
  hourlyRate REAL,
  yearsExperience INTEGER,
  isCertified INTEGER
);
INSERT INTO trainers VALUES (1,'Maya Brooks','yoga',45,9,1),(2,'Igor Sokolov','strength',60,14,1),(3,'Bea Lund','cardio',32,2,0);
CREATE TABLE classes (
  classId INTEGER PRIMARY KEY,
  name TEXT,
  level TEXT,
  durationMin INTEGER,
  calories INTEGER
);
INSERT INTO classes VALUES (1,'Sunrise Flow','beginner',60,220),(2,'Power Lift','advanced',75,480),(3,'Spin Express','intermediate',30,400),(4,'Aqua Fit','beginner',45,300);
CREATE TABLE classSessions (
  sessionId INTEGER PRIMARY KEY,
  classId INTEGER REFERENCES classes(classId),
  trainerId INTEGER REFERENCES trainers(trainerId),
  sessionDate DATE,
  weekday TEXT,
  studio TEXT,
  capacity INTEGER
);
INSERT INTO classSessions VALUES (1,1,1,'2024-03-04','Monday','Loft',20),(2,2,2,'2024-03-06','Wednesday','Main Hall',10),(3,3,3,'2024-04-13','Saturday','Basement',24),(4,1,1,'2023-11-12','Sunday','Loft',20);
CREATE TABLE signups (
  signupId INTEGER PRIMARY KEY,
  sessionId INTEGER REFERENCES classSessions(sessionId),
  memberId INTEGER REFERENCES members(memberId),
  attended INTEGER,
  rating INTEGER
);
INSERT INTO signups VALUES (1,1,1,1,5),(2,2,2,0,NULL),(3,3,1,1,3),(4,4,3,1,4);
CREATE TABLE visits (
  visitId INTEGER PRIMARY KEY,
  memberId INTEGER REFERENCES members(memberId),
  checkedInAt DATETIME,
  checkedOutAt DATETIME,
  guests INTEGER
);
INSERT INTO visits VALUES (1,1,'2024-03-04 06:50:00','2024-03-04 08:10:00',0),(2,2,'2024-01-09 18:00:00',NULL,1),(3,3,'2023-11-12 09:00:00','2023-11-12 10:30:00',2);

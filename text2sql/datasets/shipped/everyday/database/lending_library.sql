CREATE TABLE authors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  nationality TEXT,
  birth_year INTEGER
);
INSERT INTO authors VALUES (1,'Helen Marsh','British',1948),(2,'Kofi Annor','Ghanaian',1971),(3,'Ines Duarte','Chilean',1983);
CREATE TABLE books (
  id INTEGER PRIMARY KEY,
  title TEXT,
  isbn TEXT,
  genre TEXT,
  language TEXT,
  published_year INTEGER,
  page_count INTEGER
);
INSERT INTO books VALUES (1,'The Salt Road','9780000000011','Mystery','English',1998,352),(2,'Winter Garden Birds','9780000000028','Nature','English',2015,128),(3,'Glass Harbour',NULL,'Fantasy','English',2021,640),(4,'Noche Larga','9780000000042','Poetry','Spanish',2009,90);
CREATE TABLE book_authors (
  book_id INTEGER REFERENCES books(id),
  author_id INTEGER REFERENCES authors(id),
  PRIMARY KEY (book_id, author_id)
);
INSERT INTO book_authors VALUES (1,1),(2,1),(2,2),(3,2),(4,3);
CREATE TABLE branches (
  id INTEGER PRIMARY KEY,
  name TEXT,
  address TEXT,
  open_sundays INTEGER
);
INSERT INTO branches VALUES (1,'Central','1 Market Square',1),(2,'Riverside','48 Mill Lane',0),(3,'Eastgate','7 Station Road',0);
CREATE TABLE copies (
  id INTEGER PRIMARY KEY,
  book_id INTEGER REFERENCES books(id),
  branch_id INTEGER REFERENCES branches(id),
  barcode TEXT,
  format TEXT,
  status TEXT,
  replacement_cost REAL
);
INSERT INTO copies VALUES (1,1,1,'C1001','hardcover','available',25),(2,1,2,'C1002','paperback','on loan',9),(3,3,1,'C1003','audiobook','lost',32),(4,4,3,'C1004','paperback','damaged',12);
CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  member_type TEXT,
  joined_on DATE,
  is_blocked INTEGER
);
INSERT INTO members VALUES (1,'Olive','Bennett','olive@example.org','adult','2016-02-20',0),(2,'Ravi','Shah',NULL,'child','2023-08-12',0),(3,'Greta','Holm','greta@example.org','senior','2009-11-03',1),(4,'Ben','McAllister','ben@example.edu','student','2022-09-30',0);
CREATE TABLE loans (
  id INTEGER PRIMARY KEY,
  copy_id INTEGER REFERENCES copies(id),
  member_id INTEGER REFERENCES members(id),
  borrowed_on DATE,
  due_on DATE,
  returned_on DATE,
  renewals INTEGER
);
INSERT INTO loans VALUES (1,1,1,'2023-07-01','2023-07-22','2023-07-20',0),(2,2,2,'2024-05-04','2024-05-25',NULL,1),(3,3,3,'2024-01-10','2024-03-13',NULL,3),(4,4,1,'2024-02-01','2024-02-22','2024-03-02',0);
CREATE TABLE fines (
  id INTEGER PRIMARY KEY,
  loan_id INTEGER REFERENCES loans(id),
  reason TEXT,
  amount REAL,
  paid INTEGER
);
INSERT INTO fines VALUES (1,3,'lost item',32,0),(2,4,'late return',2.25,1),(3,4,'water damage',6,0);

CREATE TABLE port (
    id INTEGER PRIMARY KEY, name TEXT, island TEXT, depth INTEGER
);
CREATE TABLE ferry (
    id INTEGER PRIMARY KEY, name TEXT, fuel TEXT, speed REAL, seats INTEGER,
    port_id INTEGER REFERENCES port (id)
);
CREATE TABLE crossing (
    id INTEGER PRIMARY KEY, destination TEXT, passengers INTEGER,
    ferry_id INTEGER REFERENCES ferry (id)
);

INSERT INTO port VALUES
    (1, 'North Quay', 'Skye', 12), (2, 'Gull Bay', 'Mull', 7), (3, 'Stone Pier', 'Arran', 15),
    (4, 'Otter Cove', 'Skye', 5), (5, 'Long Wharf', 'Mull', 18), (6, 'Seal Point', 'Skye', 9),
    (7, 'Kelp Haven', 'Arran', 4);
INSERT INTO ferry VALUES
    (1, 'Puffin', 'diesel', 16, 220, 1), (2, 'Heron', 'electric', 12.5, 90, 1),
    (3, 'Osprey', 'hybrid', 24, 480, 1), (4, 'Curlew', 'diesel', 18, 150, 2),
    (5, 'Tern', 'electric', 11, 60, 2), (6, 'Gannet', 'hybrid', 21.5, 400, 3),
    (7, 'Plover', 'diesel', 14, 120, 4), (8, 'Fulmar', 'diesel', 27, 350, 5),
    (9, 'Petrel', 'hybrid', 19, 260, 3), (10, 'Dunlin', 'diesel', 9, 45, 1);
INSERT INTO crossing VALUES
    (1, 'Oban', 180, 1), (2, 'Oban', 410, 3), (3, 'Mallaig', 95, 1), (4, 'Troon', 320, 6),
    (5, 'Mallaig', 130, 4), (6, 'Oban', 40, 7), (7, 'Troon', 205, 1), (8, 'Oban', 75, 4);

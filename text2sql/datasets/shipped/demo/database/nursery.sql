CREATE TABLE greenhouse (
    id INTEGER PRIMARY KEY, name TEXT, climate TEXT, area INTEGER
);
CREATE TABLE plant (
    id INTEGER PRIMARY KEY, name TEXT, color TEXT, height REAL, stock INTEGER,
    greenhouse_id INTEGER REFERENCES greenhouse (id)
);
CREATE TABLE sale (
    id INTEGER PRIMARY KEY, market TEXT, quantity INTEGER, plant_id INTEGER REFERENCES plant (id)
);

INSERT INTO greenhouse VALUES
    (1, 'Amber Hall', 'temperate', 420), (2, 'Palm Court', 'tropical', 260),
    (3, 'Sand Room', 'arid', 180), (4, 'Willow Shed', 'temperate', 90),
    (5, 'Mist Dome', 'tropical', 510), (6, 'Birch Annex', 'temperate', 330),
    (7, 'Dune Frame', 'arid', 60);
INSERT INTO plant VALUES
    (1, 'Poppy', 'red', 55, 140, 1), (2, 'Daisy', 'white', 15, 300, 1),
    (3, 'Sunflower', 'yellow', 190, 80, 1), (4, 'Hibiscus', 'red', 120, 35, 2),
    (5, 'Jasmine', 'white', 95, 60, 2), (6, 'Aloe', 'yellow', 40, 110, 3),
    (7, 'Tulip', 'red', 35, 450, 4), (8, 'Anthurium', 'red', 65, 25, 5),
    (9, 'Agave', 'yellow', 75, 18, 3), (10, 'Dahlia', 'red', 85, 210, 1);
INSERT INTO sale VALUES
    (1, 'Leeds', 20, 1), (2, 'Leeds', 8, 3), (3, 'York', 35, 1), (4, 'Bath', 12, 6),
    (5, 'York', 5, 4), (6, 'Leeds', 60, 7), (7, 'Bath', 16, 1), (8, 'Leeds', 3, 4);

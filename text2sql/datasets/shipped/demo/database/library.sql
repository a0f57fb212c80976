CREATE TABLE author (
    id INTEGER PRIMARY KEY, name TEXT, country TEXT, age INTEGER
);
CREATE TABLE book (
    id INTEGER PRIMARY KEY, title TEXT, genre TEXT, price REAL, pages INTEGER,
    author_id INTEGER REFERENCES author (id)
);
CREATE TABLE loan (
    id INTEGER PRIMARY KEY, branch TEXT, days INTEGER, book_id INTEGER REFERENCES book (id)
);

INSERT INTO author VALUES
    (1, 'Mara Lind', 'Sweden', 61), (2, 'Tomas Reyes', 'Chile', 38), (3, 'Ada Okoro', 'Kenya', 45),
    (4, 'Nils Berg', 'Sweden', 29), (5, 'Ines Soto', 'Chile', 52), (6, 'Elsa Holm', 'Sweden', 73),
    (7, 'Juma Otieno', 'Kenya', 34);
INSERT INTO book VALUES
    (1, 'Winter Harbour', 'mystery', 14.5, 320, 1), (2, 'Salt Letters', 'poetry', 9, 96, 1),
    (3, 'Iron Roads', 'history', 32, 540, 1), (4, 'Copper Sky', 'mystery', 18, 280, 2),
    (5, 'Desert Bloom', 'poetry', 11, 120, 2), (6, 'Monsoon Kings', 'history', 27.5, 460, 3),
    (7, 'Silent Lake', 'mystery', 12.5, 350, 4), (8, 'Last Tram', 'mystery', 21, 410, 5),
    (9, 'Old Ports', 'history', 24, 380, 3), (10, 'Glass Key', 'mystery', 16, 240, 1);
INSERT INTO loan VALUES
    (1, 'Central', 14, 1), (2, 'Central', 21, 3), (3, 'Riverside', 7, 1), (4, 'Hilltop', 28, 6),
    (5, 'Riverside', 10, 4), (6, 'Central', 3, 7), (7, 'Hilltop', 18, 1), (8, 'Central', 12, 4);

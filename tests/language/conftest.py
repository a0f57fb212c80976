import pytest

from text2sql.database import Database
from text2sql.language.example import Example
from text2sql.language.words import covering

SHOP = """
CREATE TABLE person (
    first_name TEXT, full_name TEXT, sex TEXT, city TEXT, country TEXT, state TEXT,
    nationality TEXT, continent TEXT, pet TEXT, rank TEXT, major TEXT, blood TEXT, status TEXT
);
INSERT INTO person VALUES
    ('Ann', '张三丰', 'F', 'Oslo ', 'Norway', 'CA', 'Dutch', 'Europe',
     'cat', 'AsstProf', 'CS', 'A+', 'S'),
    ('Adam', 'O''Neil', 'M', 'München', 'USA', 'NY', 'French', 'Asia',
     'puppy', 'Dean', 'Comp. Bio.', 'A-', 'P'),
    ('William', 'Cy Young', 'M', 'New York', 'UK', 'TX', 'Indian', 'Africa',
     'mouse', 'Dean', 'Art', 'B', 'P'),
    ('Lee', '李四', 'F', 'Rome', 'NL', 'TX', 'Dutch', 'Asia', 'cat', 'Dean', 'Art', 'B', 'S');
CREATE TABLE film (
    platform TEXT, town TEXT, plays INTEGER, year INTEGER, duration INTEGER, share REAL,
    budget_in_millions REAL, code TEXT, stars TEXT, month INTEGER
);
INSERT INTO film VALUES
    ('芒果TV', '北京', 10, 2008, 5, 0.1, 1.5, '007', '4.50', 1),
    ('腾讯视频', '上海市', 900000, 2019, 120, 0.9, 200, '012', '5', 12);
CREATE TABLE event (
    iso DATE, stamp DATETIME, american TEXT, european TEXT, oracle TEXT, chinese TEXT,
    compact_date INTEGER, old_year INTEGER
);
INSERT INTO event VALUES
    ('2017-01-05', '2017-01-05 09:30:00', '1/5/2017', '05/01/2017', '05-JAN-17',
     '2017年1月5日', 20170105, 1901),
    ('2019-11-23', '2019-11-23 18:00:00', '11/23/2019', '23/11/2019', '23-NOV-19',
     '2019年11月23日', 20191123, 1950);
CREATE TABLE flag (letter TEXT, word TEXT, bit INTEGER, lonely TEXT);
INSERT INTO flag VALUES ('T', 'yes', 1, 'Y'), ('F', 'no', 0, 'Y');
"""


@pytest.fixture(scope="session")
def shop(make_sqlite):
    return Database.open(make_sqlite(SHOP, "shop"))


@pytest.fixture(scope="session")
def column(shop):
    return {each.name: each for each in shop.schema.columns}.get


@pytest.fixture(scope="session")
def read(shop, column):
    """The value of a phrase for a column, and whether the phrase is suggested for it."""

    def read(phrase, name, synonyms=None):
        question = f"show {phrase} please"
        example = Example((question,), shop, synonyms=synonyms)
        span = covering(example.words, 5, 5 + len(phrase))
        suggested = [
            example.literals.value(*s, column(name)) for s in example.literals.spans(column(name))
        ]
        value = example.literals.value(*span, column(name))
        return value, value in suggested

    return read

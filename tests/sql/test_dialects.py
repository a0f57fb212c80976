"""What is printed for a server must run there, and give the rows that SQLite gives."""

from datetime import date, time
from decimal import Decimal
from pathlib import Path
from random import Random

import numpy as np
import pytest

from text2sql.database import Database, QueryError
from text2sql.datasets import load_split
from text2sql.language.example import Example
from text2sql.sql import RULES, ActionSpace, InexpressibleError, print_sql, read_sql, type_literals
from text2sql.sql.grammar import ARITHMETIC, DATE_PARTS, SET_OPERATIONS
from text2sql.sql.moving import on_schema

CLUB = r"""
CREATE TABLE "User" (
    id INTEGER PRIMARY KEY, "Full Name" TEXT, age INTEGER, city TEXT, active BOOLEAN,
    joined DATE, code TEXT
);
CREATE TABLE "order" (
    id INTEGER PRIMARY KEY, user_id INTEGER REFERENCES "User" (id), "select" TEXT,
    "rate %" REAL, placed DATETIME, amount INTEGER
);
CREATE TABLE note (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES "order" (id), body TEXT);
INSERT INTO "User" VALUES
    (1, 'ann', 30, 'oslo', 1, '2021-03-04', '1'), (2, 'o''neil', 45, 'rome', 0, '2023-01-15', '02'),
    (3, 'cy', 52, 'rome', 1, '2023-07-01', '3x'), (4, 'di', NULL, NULL, NULL, NULL, NULL),
    (5, 'ed', 19, 'oslo', 0, '2022-12-31', 'x9');
INSERT INTO "order" VALUES
    (1, 1, 'tea', 4.1, '2023-01-15 09:30:00', 7), (2, 1, 'jam', 0.5, '2023-02-01 18:00:00', 2),
    (3, 3, 'tea', 2.25, '2022-05-05 12:00:00', 0), (4, NULL, NULL, NULL, NULL, NULL);
INSERT INTO note VALUES
    (1, 1, '50% off'), (2, 1, '500 off'), (3, 2, 'c:\new'), (4, 3, '2023-04-05');
"""
JOINED = 'FROM User AS u JOIN "order" AS o ON u.id = o.user_id'
YEAR = "strftime('%Y', joined)"
CASES = [
    'SELECT "select", "rate %" FROM "order" WHERE "rate %" = 4.1',
    """SELECT id FROM User WHERE "Full Name" = 'o''neil'""",
    r"SELECT id FROM note WHERE body = 'c:\new'",
    r"SELECT id FROM note WHERE body LIKE '%:\n%'",
    r"SELECT id FROM note WHERE body LIKE 'c_\n%'",
    "SELECT id FROM User WHERE city LIKE '%ROM%'",
    "SELECT id FROM User WHERE joined LIKE '2023%' OR age LIKE '3%'",
    "SELECT * FROM note",
    # Grouping
    f'SELECT u."Full Name", count(*) {JOINED} GROUP BY o.user_id',
    f"SELECT * {JOINED} GROUP BY u.id",
    'SELECT city, "Full Name", age, count(*) FROM User GROUP BY city',
    'SELECT "Full Name", max(age) FROM User GROUP BY city',
    'SELECT "Full Name", active, min(age) FROM User',
    'SELECT "Full Name", count(*) FROM User WHERE age > 99',
    "SELECT city FROM User GROUP BY city HAVING age > 40",
    "SELECT city FROM User GROUP BY city ORDER BY age DESC",
    f"SELECT {YEAR}, count(*) FROM User GROUP BY 1 HAVING {YEAR} > '2021'",
    f"SELECT count(*) FROM User GROUP BY {YEAR} ORDER BY {YEAR}",
    "SELECT strftime('%Y-%m', joined), count(*) FROM User GROUP BY 1",
    f"SELECT count(*) {JOINED} GROUP BY o.id HAVING u.id > 1",
    # Order
    'SELECT DISTINCT placed FROM "order" LIMIT 1',
    "SELECT DISTINCT city FROM User ORDER BY age DESC",
    "SELECT DISTINCT count(*) FROM User GROUP BY city ORDER BY sum(age)",
    "SELECT id FROM User ORDER BY age LIMIT 2",
    "SELECT id FROM User ORDER BY age DESC LIMIT 2",
    "SELECT city FROM User GROUP BY city ORDER BY count(*) DESC LIMIT 1",
    # Set operations and subqueries
    'SELECT id FROM User UNION SELECT o.amount FROM "order" AS o ORDER BY id DESC LIMIT 3',
    'SELECT id FROM User UNION SELECT amount FROM "order" INTERSECT SELECT id FROM note',
    'SELECT city FROM User UNION ALL SELECT amount FROM "order"',
    f"SELECT count(*) FROM (SELECT u.id, o.id {JOINED})",
    "SELECT * FROM (SELECT city, count(*), count(*) FROM User GROUP BY city) WHERE city = 'rome'",
    "SELECT id FROM note WHERE id IN (SELECT id FROM User ORDER BY age DESC LIMIT 2)",
    "SELECT id FROM User WHERE age > (SELECT age FROM User WHERE city = 'rome')",
    "SELECT count(*) FROM User JOIN note",
    # Types
    "SELECT id FROM User WHERE code = 1 OR age = '45' OR age = 'old'",
    "SELECT id FROM User WHERE age IN (30, 'old') OR joined = 'soon'",
    "SELECT u.id, n.id FROM User AS u JOIN note AS n ON u.code = n.id",
    "SELECT id FROM note WHERE id IN (SELECT code FROM User)",
    "SELECT sum(code), avg(code), sum(active), avg(active), min(active), max(active) FROM User",
    "SELECT id FROM User WHERE active = 1 OR active > 2",
    "SELECT strftime('%Y', body) FROM note",
    "SELECT id FROM \"order\" WHERE placed >= '2023-01-15' AND placed < '2023-01-16'",
    'SELECT id / amount, amount * amount, id - amount FROM "order"',
    "SELECT avg(id) FROM User WHERE id != 3 AND id != 4",
]
ODDS = {"where": 14, "group": 6, "having": 8, "asc": 3, "desc": 3, "limit": 5, "end": 25}
ODDS |= {"subquery": 3, "distinct": 3, "from_query": 2, "bracket_end": 5, "another": 0.2}
ODDS |= dict.fromkeys([*ARITHMETIC, *DATE_PARTS], 0.4) | dict.fromkeys(SET_OPERATIONS, 2)
QUESTION = "Are 3 of rome or tea over 30 or 4.1 in 2023 on 2023-01-15?"


@pytest.fixture(scope="module")
def club(make_sqlite):
    return Database.open(make_sqlite(CLUB, "club"))


@pytest.fixture(scope="module")
def copy(server, club):
    return Database.open(server.copy(club.path))


def comparable(value):
    """Drivers differ in the types that they return, and so does a column of mixed types."""
    if isinstance(value, date | time) or value is None:
        return str(value)
    try:
        return f"{float(Decimal(value)) + 0:.9g}"
    except ArithmeticError:
        return value


def rows_of(tree, database):
    sql = print_sql(on_schema(tree, database.schema), database.schema, database.dialect, True)
    try:
        return [tuple(map(comparable, row)) for row in database.run(sql, max_rows=None).rows]
    except QueryError as error:
        raise QueryError(f"{error}\n{sql}") from None


def random_tree(example, seed):
    """Any legal action may be taken, but endings and the schema's hints are the likeliest."""
    random, space = Random(seed), ActionSpace(example)
    odds = np.array([ODDS.get(rule, 1) for rule in RULES])
    step, size = space.start(), random.randrange(25)
    while not step.done:
        weights = np.array([0, 1, 8, 20.0])[step.marks]
        pointers = weights[len(RULES) :]
        pointers *= 12 / max(pointers.sum(), 1)
        weights[: len(RULES)] *= odds
        if len(step.state.actions) > size:
            weights[[RULES.index("end"), RULES.index("bracket_end")]] *= 10
        step = space.advance(step, random.choices(range(space.size), weights)[0])
    tree = step.state.tree()
    type_literals(tree, example)
    return tree


def takes_a_number_for_a_date(tree):
    """SQLite reads it as a Julian day, so that 30 is in 4713 BC. Servers give NULL."""
    dates = [node.children[0] for node in tree.walk() if node.rule in DATE_PARTS]
    return any(each.column[0].type != "time" for each in dates)


@pytest.mark.parametrize("sql", CASES)
def test_a_server_gives_the_rows_of_sqlite(sql, club, copy):
    tree = read_sql(sql, club.schema)
    arrange = list if "ORDER BY" in sql else sorted
    assert arrange(rows_of(tree, copy)) == arrange(rows_of(tree, club))


def test_random_trees_run_and_nearly_all_agree(club, copy):
    """The rest depend on SQLite's plan, such as which row comes first in a join."""
    example, agreed = Example((QUESTION,), club), []
    for seed in range(120):
        tree = random_tree(example, seed)
        if club.accepts(print_sql(tree, club.schema)):
            rows = sorted(rows_of(tree, copy))
            if not takes_a_number_for_a_date(tree):
                agreed.append(rows == sorted(rows_of(tree, club)))
    assert len(agreed) > 70
    assert np.mean(agreed) > 0.95


def test_the_gold_queries_of_the_demo_agree(server):
    copies, agreed = {}, []
    for dialogue in load_split("demo", "dev", Path()).dialogues:
        database = dialogue.database
        if database not in copies:
            copies[database] = Database.open(server.copy(database.path))
        for turn in dialogue.turns:
            try:
                tree = read_sql(turn.gold, database.schema)
            except InexpressibleError:
                continue
            assert sorted(rows_of(tree, copies[database])) == sorted(rows_of(tree, database))
            agreed.append(turn.gold)
    assert len(agreed) > 10


def with_value(sql, schema, value):
    tree = read_sql(sql, schema)
    next(node for node in tree.walk() if node.rule == "unknown").literal = value
    return tree


ODD_TEXTS = ["a\nb\tc\r", "\0", "\x1b[2J", "'; DROP TABLE note; --", "\\'", "100%_!", "%s {0} :x"]


@pytest.mark.parametrize("text", ODD_TEXTS)
def test_any_text_stays_text(text, server, make_sqlite):
    stored = text.replace("\0", "other")
    cell = f"CAST(x'{stored.encode().hex()}' AS TEXT)"
    path = make_sqlite(f"CREATE TABLE t (a TEXT); INSERT INTO t VALUES ({cell}), ('100 xy!')")
    for database in (Database.open(path), Database.open(server.copy(path))):
        for test in ("= 'x'", "LIKE '%x%'")[: 1 if "\0" in text else 2]:
            tree = with_value(f"SELECT a FROM t WHERE a {test}", database.schema, text)
            sql = print_sql(tree, database.schema, database.dialect)
            assert database.run(sql).rows == [(text,)] * (stored == text)
            assert not {"\n", "\t", "\r", "\0"} & set(sql)


@pytest.mark.parametrize(
    ("number", "count"), [(float("inf"), 4), (10**30, 4), (-(10**5000), 0), (float("nan"), 0)],
    ids=["infinite", "huge", "endless", "nan"],
)  # fmt: skip
def test_any_number_runs(number, count, club, copy):
    tree = with_value("SELECT id FROM User WHERE age < 1", club.schema, number)
    assert len(rows_of(tree, club)) == len(rows_of(tree, copy)) == count


def test_division_keeps_the_official_syntax_unless_fractions_are_asked_for(club):
    tree = read_sql('SELECT amount / id FROM "order" WHERE id = 4 OR id = 2', club.schema)
    assert print_sql(tree, club.schema).startswith("SELECT amount / id FROM")
    tree = read_sql('SELECT id / amount FROM "order" WHERE id = 1', club.schema)
    assert club.run(print_sql(tree, club.schema, fractions=True)).rows == [(1 / 7,)]


def test_a_column_that_the_key_fixes_is_simply_grouped_by(club):
    tree = read_sql(f"SELECT u.city, count(*) {JOINED} GROUP BY o.user_id", club.schema)
    assert print_sql(tree, club.schema, "postgres").endswith('GROUP BY T2."user_id", T1."city"')


def test_types_that_only_servers_have(postgres, mariadb):
    table = (
        "CREATE TABLE t (id INT PRIMARY KEY, mood {}, score {}, big INT, low {}, extra JSON);"
        "INSERT INTO t VALUES (1, 'glad', 4.1, 2000000000, 1, '[]')"
    )
    urls = [
        postgres.create(
            "CREATE TYPE mood AS ENUM ('glad')", *table.format("mood", "REAL", "INT").split(";")
        ),
        mariadb.create(*table.format("ENUM('glad')", "FLOAT", "INT UNSIGNED").split(";")),
    ]
    for database in map(Database.open, urls):
        for sql, expected in {
            "SELECT id FROM t WHERE mood LIKE '%GLA%' AND score >= 4.1": ("1",),
            "SELECT big * big, low - big FROM t": ("4e+18", "-2e+09"),
            "SELECT extra, count(*) FROM t GROUP BY id": ("[]", "1"),
        }.items():
            assert rows_of(read_sql(sql, database.schema), database) == [expected]

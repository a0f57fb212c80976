import pytest

from text2sql.database import Database
from text2sql.sql import read_sql
from text2sql.sql.judging import doubts, meaning

JOINED = "SELECT pet.kind FROM pet JOIN {}"


@pytest.fixture(scope="module")
def schema(pets_path):
    return Database.open(pets_path).schema


@pytest.mark.parametrize(
    ("sql", "doubt"),
    [
        (JOINED.format("owner ON pet.sitter_id = owner.id"), None),
        (JOINED.format("car ON pet.owner_id = car.driver_id"), None),
        (JOINED.format("owner ON pet.kind = owner.name"), None),
        (JOINED.format("car ON pet.owner_id = car.id"), "does not refer to"),
        (JOINED.format("car"), "no condition"),
        ("SELECT name, name FROM owner", "selected twice"),
        ("SELECT name FROM owner WHERE age = age", "with itself"),
        ("SELECT name FROM owner WHERE age BETWEEN 3 AND 3", "same value"),
        ("SELECT name FROM owner WHERE age = 3 OR age = 3", "repeated"),
        ("SELECT name FROM owner WHERE age = 3 OR age = 4", None),
        ("SELECT name FROM owner WHERE age = 3 AND age = 4", "two values at once"),
        ("SELECT name FROM owner WHERE age = 3 AND id = 4", None),
        ("SELECT name FROM owner WHERE id NOT IN (SELECT owner_id FROM pet)", None),
        ("SELECT name FROM owner WHERE name IN (SELECT kind FROM pet)", None),
        ("SELECT id FROM car WHERE id NOT IN (SELECT owner_id FROM pet)", "looked up among"),
        ("SELECT city, count(*) FROM owner", "no grouping"),
        ("SELECT city FROM owner ORDER BY avg(age)", "no grouping"),
        ("SELECT city, count(*) FROM owner GROUP BY city", None),
        ("SELECT name, max(age) FROM owner", None),
        ("SELECT name FROM owner EXCEPT SELECT name FROM owner", "both sides"),
    ],
)
def test_doubts(schema, sql, doubt):
    found = list(doubts(read_sql(sql, schema), schema))
    assert len(found) == bool(doubt)
    assert all(doubt in each for each in found)


def test_join_order_keeps_the_meaning_and_the_key_changes_it(schema):
    forward, backward, other_key = (
        meaning(read_sql(f"SELECT pet.kind FROM {tables} ON pet.{key} = owner.id", schema))
        for tables, key in [
            ("pet JOIN owner", "owner_id"),
            ("owner JOIN pet", "owner_id"),
            ("pet JOIN owner", "sitter_id"),
        ]
    )
    assert forward == backward != other_key

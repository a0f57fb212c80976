import pytest

from text2sql.database import Database
from text2sql.language.example import Example

CASES = [
    ("5 minutes", "Milliseconds", 300000),
    ("a 5-minute song", "Milliseconds", 300000),
    ("five mins", "duration_ms", 300000),
    ("half an hour", "minutes_played", 30),
    ("90 minutes", "hours_worked", 1.5),
    ("两个小时", "duration_min", 120),
    ("5分钟", "Milliseconds", 300000),
    ("2 years", "term_months", 24),
    ("1.5 km", "length_m", 1500),
    ("180cm", "length_m", 1.8),
    ("3公里", "length_m", 3000),
    ("10 miles", "length_m", 16093.44),
    ("10 MB", "Bytes", 10000000),
    ("2kg", "weight_grams", 2000),
    ("$9.50", "price_cents", 950),
    ("$2k", "price_cents", 200000),
    ("20 dollars", "price_cents", 2000),
    # No unit on one side, or units of two kinds.
    ("5", "Milliseconds", 5),
    ("5 minutes", "duration", 5),
    ("5 km", "duration_min", 5),
    ("5m", "duration_min", 5),
    ("$5 a day", "hours_worked", 5),
    ("5 a day", "hours_worked", 5),
    ("30 minutes", "start_hour", 30),
    ("2 days", "hours_per_week", 2),
    ("5 hours", "shift_hours_min", 5),
    ("5 hours", "min_wait", 5),
]


@pytest.fixture(scope="module")
def measures(make_sqlite):
    names = dict.fromkeys(name for _, name, _ in CASES)
    columns, row = ", ".join(f"{name} REAL" for name in names), ", ".join("7" * len(names))
    return Database.open(make_sqlite(f"CREATE TABLE t ({columns}); INSERT INTO t VALUES ({row});"))


@pytest.mark.parametrize(("phrase", "name", "value"), CASES)
def test_a_number_takes_its_columns_unit(measures, phrase, name, value):
    literals = Example((f"Which are over {phrase}?",), measures).literals
    column = next(each for each in measures.schema.columns if each.name == name)
    assert literals.value(*literals.spans(column)[0], column) == value

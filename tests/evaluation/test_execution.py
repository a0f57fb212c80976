import random
import shutil
import time
from collections import Counter
from itertools import permutations

import pytest

from text2sql.database import Database
from text2sql.evaluation import same_rows
from text2sql.evaluation.rows import equal_results

NAMES = "SELECT name FROM owner"
FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


@pytest.mark.parametrize(
    ("gold", "predicted", "same"),
    [
        (NAMES, f"{NAMES} ORDER BY age DESC", True),
        (f"{NAMES} ORDER BY age", f"{NAMES} ORDER BY age DESC", False),
        (f"{NAMES} ORDER BY age LIMIT 2", f"{NAMES} ORDER BY age LIMIT 1", False),
        ("SELECT name, age FROM owner", "SELECT age, name FROM owner", True),
        ("SELECT city FROM owner", "SELECT city FROM owner GROUP BY city", False),
        (f"{NAMES} WHERE id = 9", "SELECT * FROM pet WHERE id = 9", True),
        (f"{NAMES} WHERE age >= 40", f"{NAMES} WHERE age > = 40; SELECT 1", True),
        ("SELECT 2020", "SELECT year( CURDATE() )", True),
        ("SELECT 1, NULL", "SELECT 1.0, NULL", True),
        ("SELECT 1", "SELECT '1'", False),
        ("SELECT 1, 10", "SELECT 1.0, 10", False),
        ("SELECT 'a distinct b'", "SELECT 'a  b'", False),
    ],
)
def test_official_rules(pets, gold, predicted, same):
    assert same_rows(gold, predicted, pets, keep_distinct=False) == same


def test_only_strict_execution_sees_distinct(judged):
    example = judged("SELECT DISTINCT city FROM owner", "SELECT city FROM owner")
    assert (example.execution, example.strict_execution) == (True, False)


def test_a_slow_query_is_interrupted(judged):
    example = judged(NAMES, FOREVER.format("count(*)"), seconds=0.05)
    assert example.timed_out and example.execution is False and not example.executes


def test_endless_rows_are_not_read(judged):
    example = judged(NAMES, FOREVER.format("i"), seconds=5)
    assert example.execution is False and example.executes and not example.timed_out


def test_invalid_utf8_is_dropped(make_sqlite):
    path = make_sqlite("CREATE TABLE t (a TEXT); INSERT INTO t SELECT CAST(x'416ced6e' AS TEXT)")
    before = path.read_bytes()
    assert same_rows("SELECT a FROM t", "SELECT 'Aln'", Database.open(path))
    assert path.read_bytes() == before


def test_every_file_of_a_test_suite_must_agree(make_sqlite, tmp_path):
    folder = tmp_path / "shop"
    folder.mkdir()
    for name, value in [("shop", 1), ("shop_variant", 2)]:
        made = make_sqlite(f"CREATE TABLE t (a); INSERT INTO t VALUES ({value})")
        shutil.copy(made, folder / f"{name}.sqlite")
        shutil.copy(made, tmp_path / f"{name}.sqlite")
    pair = "SELECT a FROM t", "SELECT 1"
    assert not same_rows(*pair, Database.open(folder / "shop.sqlite"))
    assert same_rows(*pair, Database.open(tmp_path / "shop.sqlite"))  # unrelated neighbours


def test_column_search_agrees_with_trying_every_order():
    draw = random.Random(0)
    outcomes = Counter()
    for _ in range(1000):
        gold = [tuple(draw.choices((0, 1), k=4)) for _ in range(4)]
        columns = [draw.sample(column, 4) for column in zip(*gold, strict=True)]
        predicted = list(zip(*draw.sample(columns, 4), strict=True))
        expected = any(
            Counter(zip(*order, strict=True)) == Counter(gold) for order in permutations(columns)
        )
        assert equal_results(gold, predicted, ordered=False) == expected
        outcomes[expected] += 1
    assert min(outcomes[True], outcomes[False]) > 100


def test_wide_results_are_not_permuted():
    gold = [(*[0] * 40, 1, 1), (*[0] * 40, 2, 2)]
    started = time.monotonic()
    assert equal_results(gold, [row[::-1] for row in reversed(gold)], ordered=False)
    assert not equal_results(gold, [(*[0] * 40, 1, 2), (*[0] * 40, 2, 1)], ordered=False)
    assert time.monotonic() - started < 2

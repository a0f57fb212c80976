import pytest

from text2sql.evaluation import BadGold, exact_match, same_rows, strict_match

NAMES = "SELECT name FROM owner"
OWNED = "SELECT T1.name FROM owner AS T1 JOIN pet AS T2 ON T1.id = T2.owner_id"
DRIVEN = "SELECT T1.name FROM owner AS T1 JOIN car AS T2 ON T1.id = T2.driver_id"
YOUNG, ADULT = f"{NAMES} WHERE age < 35", f"{NAMES} WHERE age > 20"
TWICE = (
    "SELECT {0}.name FROM pet JOIN owner AS a ON a.id = pet.{1} JOIN owner AS b ON b.id = pet.{2}"
)
COUNTED = "SELECT count(*) FROM (SELECT name FROM owner WHERE age > {})"

# gold, prediction, official exact match, strict match
PAIRS = {
    "wrong join key": (OWNED, OWNED.replace("owner_id", "sitter_id"), True, False),
    "join without ON": (OWNED, "SELECT name FROM owner JOIN pet", True, False),
    "join order in a subquery": (
        f"{NAMES} WHERE id IN (SELECT owner.id FROM owner JOIN pet ON owner.id = pet.owner_id)",
        f"{NAMES} WHERE id IN (SELECT owner.id FROM pet JOIN owner ON pet.owner_id = owner.id)",
        False,
        True,
    ),
    "swapped INTERSECT": (f"{YOUNG} INTERSECT {ADULT}", f"{ADULT} INTERSECT {YOUNG}", False, True),
    "swapped UNION": (f"{YOUNG} UNION {ADULT}", f"{ADULT} UNION {YOUNG}", False, True),
    "swapped EXCEPT": (f"{YOUNG} EXCEPT {ADULT}", f"{ADULT} EXCEPT {YOUNG}", False, False),
    "UNION ALL": (f"{YOUNG} UNION {ADULT}", f"{YOUNG} UNION ALL {ADULT}", False, False),
    "INNER JOIN": (OWNED, OWNED.replace("JOIN", "INNER JOIN"), False, True),
    "LEFT JOIN": (OWNED, OWNED.replace("JOIN", "LEFT JOIN"), False, False),
    "comma join": (OWNED, "SELECT name FROM pet p, owner o WHERE p.owner_id = o.id", False, True),
    "column alias": (
        "SELECT city, count(*) FROM owner GROUP BY city ORDER BY count(*)",
        "SELECT city, count(*) AS n FROM owner GROUP BY 1 ORDER BY n ASC",
        False,
        True,
    ),
    "quoted names": (NAMES, 'SELECT `name` FROM "owner"', False, True),
    "string in double quotes": (
        f"{NAMES} WHERE city = 'Oslo'",
        f'{NAMES} WHERE city = "Rome"',
        True,
        True,
    ),
    "either side of a join key": (
        OWNED.replace("T1.name", "T1.id"),
        OWNED.replace("T1.name", "T2.owner_id"),
        True,
        True,
    ),
    "self-join renamed": (
        TWICE.format("a", "owner_id", "sitter_id"),
        TWICE.format("b", "sitter_id", "owner_id"),
        True,
        True,
    ),
    "self-join, other role": (
        TWICE.format("a", "owner_id", "sitter_id"),
        TWICE.format("b", "owner_id", "sitter_id"),
        True,
        False,
    ),
    "OR after two columns": (
        f"{NAMES} WHERE id = age",
        f"{NAMES} WHERE id = age OR age > 3",
        True,
        False,
    ),
    "first of two directions": (
        f"{NAMES} ORDER BY age DESC, name ASC",
        f"{NAMES} ORDER BY age ASC, name ASC",
        True,
        False,
    ),
    "value in a FROM subquery": (COUNTED.format(1), COUNTED.format(2), False, True),
    "DISTINCT": ("SELECT DISTINCT city FROM owner", "SELECT city FROM owner", True, False),
    "mirrored comparison": (YOUNG, f"{NAMES} WHERE (35 > age)", False, True),
    "opposite comparison": (YOUNG, f"{NAMES} WHERE 35 < age", False, False),
    "negation": (f"{NAMES} WHERE city LIKE 'a'", f"{NAMES} WHERE city NOT LIKE 'a'", False, False),
    "spaced operator": (f"{NAMES} WHERE age >= 1", f"{NAMES} WHERE age > = 2", True, True),
    "leftover words": (f"{NAMES} LIMIT 1", f"{NAMES} LIMIT 1 OFFSET 2", True, False),
    "WITH": (
        COUNTED.format(1),
        f"WITH old AS ({ADULT}) SELECT count(*) FROM old",
        False,
        True,
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_official_and_strict_match(pets, name):
    gold, predicted, official, strict = PAIRS[name]
    assert exact_match(gold, predicted, pets) == official
    assert strict_match(gold, predicted, pets) == strict


def test_aliases_are_scoped_per_select(judged):
    gold = f"{OWNED} INTERSECT {DRIVEN}"
    example = judged(gold, f"{OWNED} INTERSECT {DRIVEN.replace('T2', 'T3')}")
    assert (example.exact_match, example.strict_match, example.execution) == (None, True, True)
    assert "t2.owner_id" in example.gold_errors[0]


def test_a_column_may_be_called_value(judged):
    gold = "SELECT kind FROM pet WHERE value > 150"
    example = judged(gold, gold.lower())
    assert example.exact_match and example.execution and example.strict_match


@pytest.mark.parametrize(
    "sql",
    [
        'SELECT "rating_(millions)", [Home Town], `18_49_share` FROM show',
        "SELECT name FROM owner AS o WHERE EXISTS (SELECT 1 FROM pet WHERE owner_id = o.id)",
        "SELECT t.age FROM (SELECT * FROM owner) AS t",
        "SELECT kind FROM pet JOIN car USING (id)",
        "SELECT name, rank() OVER (ORDER BY age) FROM owner",
        "SELECT CASE WHEN age IS NULL THEN 0 ELSE CAST(age AS REAL) END FROM owner",
        "SELECT owner.name FROM owner UNION SELECT kind FROM pet ORDER BY owner.name LIMIT 2",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 3) SELECT i FROM n",
    ],
)
def test_strict_match_reads_what_sqlite_reads(pets, sql):
    assert strict_match(sql, sql.lower(), pets)
    assert not strict_match(sql, NAMES, pets)


@pytest.mark.parametrize(
    ("predicted", "reason"),
    [
        (OWNED.replace("JOIN", "INNER JOIN"), "INNER JOIN"),
        (OWNED.replace("JOIN", "LEFT JOIN"), "LEFT JOIN"),
        ("SELECT count(*) AS n FROM pet", "alias for a column"),
        ("SELECT name FROM owner o", "AS before an alias"),
        ("SELECT name FROM owner, pet", "comma join"),
        ("SELECT upper(name) FROM owner", "upper()"),
        ("SELECT max(age) - min(age) FROM owner", "'-'"),
        (f"{NAMES} WHERE age <> 3", "<>"),
        (f"{NAMES} WHERE age=30", "'age=30'"),
        (f"{NAMES} WHERE age IN (30, 40)", "IN list"),
        (f"{NAMES} WHERE age IS NULL", "NULL"),
        (f"{NAMES} WHERE (age = 1 OR age = 2) AND id = 3", "bracketed condition"),
        (f"{NAMES} WHERE name = 'O''Neil'", "neil"),
        (f'{NAMES} WHERE name = "O\'Neil"', "odd number of quotes"),
        (f"{NAMES} UNION ALL {NAMES}", "UNION ALL"),
        (f"{NAMES} -- all of them", "comment"),
    ],
)
def test_rejected_syntax_is_named_and_still_runs(judged, predicted, reason):
    example = judged(NAMES, predicted)
    assert not example.parsed and example.exact_match is False
    assert reason.lower() in example.syntax_error.lower()
    assert example.executes


@pytest.mark.parametrize(
    "predicted",
    [
        "",
        ";",
        "-- nothing",
        "SELECT",
        "SELECT 'open",
        "SELECT name FROM owner AS",
        "SELECT name FROM owner LIMIT",
        "DELETE FROM owner",
        "SELECT name JOIN pet",
        "WITH count(*) FROM owner",
        pytest.param(f"{NAMES} WHERE id = {'(' * 5000}1{')' * 5000}", id="brackets"),
        pytest.param(" EXCEPT ".join([NAMES] * 2000), id="branches"),
        pytest.param(f"SELECT {' + '.join(['age'] * 12000)} FROM owner", id="sum"),
        pytest.param(f"{NAMES} WHERE {'NOT ' * 3000} age", id="negations"),
    ],
)
def test_broken_predictions_score_zero(judged, predicted):
    example = judged(f"{NAMES} WHERE age > 99", predicted)
    assert not (example.exact_match or example.strict_match or example.execution)
    assert example.error_kind == "does_not_run"


@pytest.mark.parametrize("measure", [exact_match, strict_match, same_rows])
def test_single_pairs_raise_on_bad_gold(pets, measure):
    with pytest.raises(BadGold, match="company_types"):
        measure("SELECT * FROM company_types", NAMES, pets)

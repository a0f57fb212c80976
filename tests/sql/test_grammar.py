import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

from text2sql.database import Database
from text2sql.datasets import load_split
from text2sql.evaluation import exact_match, same_rows
from text2sql.language.example import Example
from text2sql.sql import (
    RULES,
    ActionSpace,
    InexpressibleError,
    locate_literals,
    print_sql,
    read_sql,
    type_literals,
)
from text2sql.sql.grammar import SET_OPERATIONS, VALUE
from text2sql.sql.judging import doubts
from text2sql.sql.state import MAX_ACTIONS

LINES = Path(__file__).with_name("round_trips.sql").read_text().splitlines()
QUERIES = [line for line in LINES if line and not line.startswith("--")]

WALKS = 100

VISITS = """
CREATE TABLE visit (id INTEGER PRIMARY KEY, arrived DATETIME, paid TEXT, guests INTEGER);
INSERT INTO visit VALUES (1, '2022-12-31 23:59:00', 'Y', 0), (2, '2023-01-01 00:00:00', 'N', 1),
    (3, '2023-03-15 10:00:00', 'Y', 2), (4, '2023-12-31 18:00:00', 'N', 3),
    (5, '2024-01-01 00:00:00', 'Y', 4);
"""
# Constants, which a question implies and does not spell.
IMPLIED = [
    ("Which visits are paid?", "SELECT id FROM visit WHERE paid = 'Y'"),
    ("Which visits are unpaid?", "SELECT id FROM visit WHERE paid = 'N'"),
    ("Visits without guests", "SELECT id FROM visit WHERE guests = 0"),
    ("Visits with several guests", "SELECT id FROM visit WHERE guests >= 2"),
    ("The latest visit", "SELECT id FROM visit ORDER BY arrived DESC LIMIT 1"),
]


@pytest.fixture(scope="module")
def pets(pets_path):
    return Database.open(pets_path)


@pytest.fixture(scope="module")
def visits(make_sqlite):
    return Database.open(make_sqlite(VISITS))


def decode(sql, example):
    """The gold tree, and the tree that its action numbers alone give."""
    gold = read_sql(sql, example.schema)
    locate_literals(gold, example)
    for step, action in ActionSpace(example).follow(gold):
        last = step, action
    return gold, ActionSpace(example).advance(*last).state.tree()


def rewrite(question, sql, database):
    """As a perfect decoder would write it: every literal comes from the question."""
    example = Example((question,), database)
    tree = decode(sql, example)[1]
    assert "unknown" not in {node.rule for node in tree.walk()}
    type_literals(tree, example)
    return print_sql(tree, database.schema)


def as_question(sql):
    return sql.replace("''", "'")


@pytest.mark.parametrize("sql", QUERIES)
def test_round_trip(pets, sql):
    printed = rewrite(as_question(sql), sql, pets)
    expected = pets.run(sql.replace("> =", ">=").replace("! =", "!=")).rows
    assert expected and pets.run(printed).rows == expected
    assert print_sql(read_sql(printed, pets.schema), pets.schema) == printed


@pytest.mark.parametrize(("question", "sql"), IMPLIED)
def test_constants_need_no_word_of_the_question(visits, question, sql):
    assert rewrite(question, sql, visits) == sql


def test_the_round_trips_cover_every_rule(pets, visits):
    cases = [(as_question(sql), sql, pets) for sql in QUERIES]
    cases += [(question, sql, visits) for question, sql in IMPLIED]
    trees = [decode(sql, Example((question,), database))[1] for question, sql, database in cases]
    assert set(RULES) - {node.rule for tree in trees for node in tree.walk()} == {"unknown"}


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("owners older than 35", "SELECT name FROM owner WHERE age > 35"),
        ("the 2 oldest owners", "SELECT name FROM owner ORDER BY age DESC LIMIT 2"),
        ("the three oldest owners", "SELECT name FROM owner ORDER BY age DESC LIMIT 3"),
        ("pets with a value below 0.1", "SELECT kind FROM pet WHERE value < 0.1"),
        ("owners in oslo", "SELECT name FROM owner WHERE city = 'Oslo '"),
        ("how old is O'Neil?", "SELECT age FROM owner WHERE name = 'O''Neil'"),
        ("ratings by town", 'SELECT "rating_(millions)", "Home Town", "18_49_share" FROM show'),
        ("pet owners", "SELECT T1.name FROM owner AS T1 JOIN pet AS T2 ON T1.id = T2.owner_id"),
        ("how many have pets", "SELECT count(*) FROM (SELECT owner_id FROM pet GROUP BY owner_id)"),
    ],
)
def test_the_printed_query_is_complete(pets, question, sql):
    assert rewrite(question, sql, pets) == sql


def test_a_value_that_the_question_lacks_is_flagged_and_never_offered(pets):
    example = Example(("the elderly owners",), pets)
    tree = read_sql("SELECT name FROM owner WHERE age > 65", pets.schema)
    assert locate_literals(tree, example) == [False]
    steps, unknown = list(ActionSpace(example).follow(tree)), RULES.index("unknown")
    assert unknown in [action for _, action in steps]
    assert not any(step.marks[unknown] for step, _ in steps)


def test_a_join_with_no_condition_is_doubted(pets):
    tree = read_sql("SELECT name FROM owner JOIN show", pets.schema)
    assert list(doubts(tree, pets.schema)) == ["'show' is joined with no condition"]


@pytest.mark.parametrize(
    ("question", "condition", "rule", "ids"),
    [
        ("visits in 2023", "arrived >= '2023-01-01' AND arrived < '2024-01-01'", "eq", [2, 3, 4]),
        ("visits in March 2023", "arrived >= '2023-03-01' AND arrived < '2023-04-01'", "eq", [3]),
        ("visits on 2023-12-31", "arrived >= '2023-12-31' AND arrived < '2024-01-01'", "eq", [4]),
        ("visits before 2023", "arrived < '2023-01-01'", "lt", [1]),
        ("visits after 2023", "arrived >= '2024-01-01'", "gt", [5]),
        ("visits since 2023", "arrived >= '2023-01-01'", "ge", [2, 3, 4, 5]),
        ("visits up to 2023", "arrived < '2024-01-01'", "le", [1, 2, 3, 4]),
        (
            "visits from 2022 to 2023",
            "arrived >= '2022-01-01' AND arrived < '2024-01-01'",
            "between",
            [1, 2, 3, 4],
        ),
    ],
)
def test_a_period_is_one_comparison(visits, question, condition, rule, ids):
    sql = f"SELECT id FROM visit WHERE {condition}"
    (where,) = decode(sql, Example((question,), visits))[1].parts("where")
    assert [test.rule for test in where.children] == [rule]
    assert rewrite(question, sql, visits) == sql
    assert [row[0] for row in visits.run(sql).rows] == ids


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("SELECT upper(name) FROM owner", "UPPER"),
        ("SELECT CASE WHEN age > 3 THEN 1 END FROM owner", "CASE"),
        ("SELECT name FROM owner WHERE EXISTS (SELECT * FROM pet)", "EXISTS"),
        ("SELECT name FROM owner LIMIT 1 OFFSET 1", "OFFSET"),
        ("SELECT name FROM owner LIMIT 1, 2", "OFFSET"),
        ("SELECT name FROM owner JOIN pet USING (id)", "USING"),
        ("SELECT name FROM owner RIGHT JOIN pet ON owner.id = owner_id", "RIGHT JOIN"),
        ("WITH old AS (SELECT * FROM owner) SELECT name FROM old", "WITH"),
        ("WITH owner AS (SELECT 1 AS id) SELECT id FROM owner UNION SELECT id FROM pet", "WITH"),
        ("SELECT name FROM owner ORDER BY age NULLS LAST", "NULLS LAST"),
        ("SELECT name FROM owner WHERE name LIKE 'a!%' ESCAPE '!'", "ESCAPE"),
        ("SELECT max(age, id) FROM owner", "MAX"),
        ("SELECT name FROM owner o WHERE age > (SELECT id FROM pet WHERE owner_id = o.id)", "o.id"),
        ("SELECT name FROM company", "no table 'company'"),
        ("SELECT height FROM owner", "height"),
        ("SELECT height AS height FROM owner", "height|deeply"),
        ("SELECT name FROM owner WHERE count(*) > 1", "not legal"),
        ("SELECT FROM owner", "selects nothing"),
        ("SELECT name FROM owner WHERE id = 1 )", "does not parse"),
        ("SELECT name FROM owner; SELECT 1", "not one statement"),
        ("", "not one statement"),
        ("DELETE FROM owner", "DELETE"),
        pytest.param(
            f"SELECT {'(' * 999}age{')' * 999} FROM owner", "recursion|too deeply", id="deep"
        ),
        pytest.param(f"SELECT age{', age' * 200} FROM owner", "more than 160", id="long"),
    ],
)
def test_inexpressible_sql_is_named(pets, sql, reason):
    with pytest.raises(InexpressibleError, match=reason):
        decode(sql, Example(("anything",), pets))


def random_walk(space, random):
    """Picks a rule and then its target, leaning by turns towards short and long queries."""
    step, brevity = space.start(), random.choice([0.4, 0.6, 0.8])
    while not step.done:
        legal = np.flatnonzero(step.marks).tolist()
        assert legal, f"a dead end after {[action.rule for action in step.state.actions]}"
        assert len(step.state.actions) < 3 * MAX_ACTIONS
        pointers = [action for action in legal if action >= len(RULES)]
        short = pointers or [action for action in legal if RULES[action] in ("end", "bracket_end")]
        rules = [action for action in legal if action < len(RULES)]
        is_short = short and (not rules or random.random() < brevity)
        step = space.advance(step, random.choice(short if is_short else rules))
    return step.state.tree()


@pytest.mark.parametrize(
    "questions",
    [("Which 3 owners in Rome were 35.5% older in 2023?",), ("all", "?"), ("",)],
    ids=["values", "dialogue", "empty"],
)
@pytest.mark.parametrize("name", ["pets", "visits"])
def test_random_walks_end_in_sql_that_sqlite_accepts(request, name, questions):
    database = request.getfixturevalue(name)
    example, random, refused = Example(questions, database), Random(0), []
    space = ActionSpace(example)
    for _ in range(WALKS):
        tree = random_walk(space, random)
        type_literals(tree, example)
        sql = print_sql(tree, database.schema)
        if not database.accepts(sql):
            # How wide a star is depends on FROM, which comes later: the database judges those.
            rules = {node.rule for node in tree.walk()}
            assert "star" in rules and not rules.isdisjoint(SET_OPERATIONS), sql
            refused.append(sql)
    assert len(refused) <= 0.04 * WALKS


def test_the_query_text_is_read_and_not_its_stored_parse(data_dir, tmp_path):
    folder = tmp_path / "spider"
    folder.mkdir()
    shutil.copy(data_dir / "spider" / "tables.json", folder)
    (folder / "database").symlink_to(data_dir / "spider" / "database")
    records = json.loads((data_dir / "spider" / "dev.json").read_bytes())
    record = next(each for each in records if each["query"].count("JOIN") == 2)
    stale = {"from": {"table_units": [["table_unit", 0], ["table_unit", 1]], "conds": []}}
    (folder / "dev.json").write_text(json.dumps([record | {"sql": stale}]))
    (dialogue,) = load_split("spider", "dev", tmp_path).dialogues
    tree = read_sql(dialogue.turns[0].gold, dialogue.database.schema)
    assert len(tree.parts("from", "join")) == 3


def test_nearly_all_of_spider_dev_survives(data_dir):
    dialogues, lost = load_split("spider", "dev", data_dir).dialogues, []
    for dialogue in dialogues:
        (turn,), database = dialogue.turns, dialogue.database
        try:
            gold, tree = decode(turn.gold, Example((turn.question,), database))
        except InexpressibleError:
            lost.append(turn.gold)
            continue
        for node, source in zip(tree.walk(), gold.walk(), strict=True):
            if node.rule in VALUE:
                node.literal = source.literal
        sql = print_sql(tree, database.schema)
        if not (exact_match(turn.gold, sql, database) and same_rows(turn.gold, sql, database)):
            lost.append(turn.gold)
    assert len(lost) <= 0.005 * len(dialogues), lost


def test_a_keyword_is_quoted_only_where_sqlite_needs_it(make_sqlite):
    script = 'CREATE TABLE "cast" ("cast" TEXT); CREATE TABLE "order" (id INTEGER);'
    database = Database.open(make_sqlite(script))
    for sql in ('SELECT "cast" FROM cast', 'SELECT id FROM "order"'):
        assert print_sql(read_sql(sql, database.schema), database.schema) == sql
        assert database.accepts(sql)

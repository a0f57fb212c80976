import pytest

from text2sql.database import Database
from text2sql.language.example import Example
from text2sql.model.base import Candidate, Model, Request
from text2sql.model.prediction import Predictor
from text2sql.parser import Parser
from text2sql.sql import Tree, locate_literals, print_sql, read_sql, type_literals
from text2sql.sql.value_doubts import value_doubts

REEFS = """
CREATE TABLE reef (
    id INTEGER PRIMARY KEY, name TEXT, sea TEXT, city TEXT, depth REAL, found_year INTEGER,
    is_open TEXT, zone TEXT, "top 10" INTEGER, length_km REAL, trip_hours REAL
);
CREATE TABLE diver (id INTEGER PRIMARY KEY, city TEXT);
INSERT INTO reef VALUES
    (1, 'Osprey', 'Coral Sea', 'Cairns', 30, 1850, 'T', '7', 1, 20, 3),
    (2, 'Elphinstone', 'Red Sea', 'Quseir', 40, 1902, 'F', '12', 0, 2, 9);
INSERT INTO diver VALUES (1, 'Perth');
"""


@pytest.fixture(scope="module")
def reefs(make_sqlite):
    return Database.open(make_sqlite(REEFS))


def located(questions, sql, database):
    example = Example(tuple(questions), database)
    tree = read_sql(sql, database.schema)
    locate_literals(tree, example)
    return tree, example


@pytest.mark.parametrize(
    ("question", "condition", "doubt"),
    [
        ("In the Red Sea?", "sea = 'Red Sea'", None),
        ("In the Red Sea?", "name = 'Red Sea'", "'Red Sea' is in reef.sea, not in reef.name"),
        ("In the Black Sea?", "sea = 'Black Sea'", None),
        ("Near Perth?", "city = 'Perth'", None),
        ("Like Red Sea?", "name LIKE '%Red Sea%'", None),
        ("Named Osprey?", "depth = 'Osprey'", "reef.depth holds numbers, not 'Osprey'"),
        ("Deeper than 35?", "sea > 35", "reef.sea holds text, not 35"),
        ("Deeper than 35?", "found_year > 35", "reef.found_year holds years, not 35"),
        ("Deeper than 2000?", "depth > 2000", None),
        ("Found in 1902?", "id = 1902", "reef.id holds nothing near 1902"),
        ("Found in 1902?", "found_year = 1902", None),
        ("Over 5 km?", "trip_hours > 5", "the unit fits reef.length_km, not reef.trip_hours"),
        ("Over 5 km?", "length_km > 5", None),
        ("Over 5 km?", "depth > 5", None),
        ("In zone 9?", "zone = 9", None),
        ("Deeper than 35 and found in 1902?", "depth > 35", "it does not use '1902'"),
        ("Open, and called 'Blue Hole'?", "is_open = 'T'", "it does not use 'Blue Hole'"),
        ("Whose 'depth' is over 35?", "depth > 35", None),
        ("In the top 10?", '"top 10" = 1', None),
        ("Which one is open?", "is_open = 'T'", None),
    ],
)
def test_doubts_about_a_condition(reefs, question, condition, doubt):
    tree, example = located([question], f"SELECT name FROM reef WHERE {condition}", reefs)
    assert list(value_doubts(tree, example)) == ([doubt] if doubt else [])


@pytest.mark.parametrize(("column", "is_doubtful"), [("sea", True), ("zone", False)])
def test_an_average_of_text(reefs, column, is_doubtful):
    tree, example = located(["The mean?"], f"SELECT avg({column}) FROM reef", reefs)
    assert any(value_doubts(tree, example)) == is_doubtful


def test_a_follow_up_may_echo_a_count(reefs):
    questions = ["List the reefs.", "How deep are those 6?"]
    assert not any(value_doubts(*located(questions, "SELECT depth FROM reef", reefs)))


@pytest.mark.parametrize(("rule", "stored"), [("one", "'T'"), ("zero", "'F'")])
def test_a_flag_is_spelt_as_its_column_spells_it(reefs, rule, stored):
    tree, example = located(["Open?"], "SELECT name FROM reef WHERE is_open = 'T'", reefs)
    tree.parts("where")[0].children[0].children[1] = Tree(rule)
    type_literals(tree, example)
    assert print_sql(tree, reefs.schema).endswith(f"is_open = {stored}")


class Proposing(Model):
    def __init__(self, scores):
        super().__init__({})
        self.scores = scores

    def propose(self, requests, beam, cache=None):
        (request,) = requests
        trees = {sql: located(request.questions, sql, request.database)[0] for sql in self.scores}
        return [[Candidate(sql, score, trees[sql]) for sql, score in self.scores.items()]]


QUESTION = "How deep are the reefs of the Red Sea?"
RIGHT, WRONG = (f"SELECT depth FROM reef WHERE {name} = 'Red Sea'" for name in ("sea", "name"))


def test_a_doubt_lets_a_less_likely_query_win(reefs):
    (ranked,) = Predictor(Proposing({WRONG: -0.1, RIGHT: -3})).rank([Request((QUESTION,), reefs)])
    assert [candidate.sql for candidate in ranked] == [RIGHT, WRONG]


def test_a_doubtful_answer_says_why_and_is_not_confident(reefs):
    answer = Parser(Predictor(Proposing({WRONG: -0.1}))).ask(QUESTION, reefs)
    assert not answer.confident
    assert "The query is doubtful: 'Red Sea' is in reef.sea, not in reef.name." in answer.warnings

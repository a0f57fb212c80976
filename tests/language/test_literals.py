import pytest

from text2sql.database import Database
from text2sql.language.example import Example
from text2sql.language.literals import Period

NUMBERS = {
    "十五": 15, "两千三": 2300, "百分之二十": 20, "twenty-five": 25, "1,200": 1200, "top three": 3,
    "前三名": 3, "第二": 2, "5万": 50000, "十五万": 150000, "1.2亿": 120000000, "3千万": 30000000,
    "3 million": 3000000, "1.1 billion": 1100000000, "5k": 5000, "$2.5m": 2500000, "5m": 5,
    "half a million": 500000, "two and a half million": 2500000, "a dozen": 12, "a hundred": 100,
    "two hundred and five": 205, "-5": -5, "minus five": -5, "-$5": -5, "负三": -3, "零下5度": -5,
    "0.1": 0.1, ".5": 0.5, "三点五": 3.5, "$1,200.50": 1200.5, "€30": 30, "third": 3, "21st": 21,
    "twice": 2, "180cm": 180, "１，２００": 1200, "兩萬": 20000, "'12'": 12, "10年": 10,
    "1万5千": 15000, "2万5": 25000, "3万2000": 32000,
}  # fmt: skip

TYPED = [
    ("10年", "year", 2010),
    ("98年", "year", 1998),
    ("零八年", "year", 2008),
    ("二零一八年", "year", 2018),
    ("'09", "year", 2009),
    ("10年", "old_year", 1910),
    ("10年", "duration", 10),
    ("Dec 28, 2018", "year", 2018),
    ("百分之二十", "share", 0.2),
    ("20%", "share", 0.2),
    ("20%", "plays", 20),
    ("3 million", "budget_in_millions", 3),
    ("3 million", "plays", 3000000),
    ("August", "month", 8),
    ("7", "code", "007"),
    ("9", "code", "009"),
    ("4.5", "stars", "4.50"),
    ("five", "stars", "5"),
    ("three", "stars", "3"),
    ("18年12月28日", "iso", "2018-12-28"),
    ("二零一八年十二月二十八日", "iso", "2018-12-28"),
    ("Dec 28, 2018", "iso", "2018-12-28"),
    ("28th of December 2018", "iso", "2018-12-28"),
    ("2018/12/28", "iso", "2018-12-28"),
    ("Feb 3, 2018", "american", "2/3/2018"),
    ("Feb 3, 2018", "european", "03/02/2018"),
    ("3/2/2018", "european", "03/02/2018"),
    ("18年12月28日", "oracle", "28-DEC-18"),
    ("Feb 3, 2018", "chinese", "2018年2月3日"),
    ("Dec 28, 2018", "compact_date", 20181228),
    ("2018-12-28 14:05:00", "stamp", "2018-12-28 14:05:00"),
    ("Dec 28, 2018 at 2 pm", "stamp", "2018-12-28 14:00:00"),
    ("2018", "iso", Period("2018-01-01", "2019-01-01")),
    ("18年", "stamp", Period("2018-01-01", "2019-01-01")),
    ("December 2018", "iso", Period("2018-12-01", "2019-01-01")),
    ("2018年2月", "iso", Period("2018-02-01", "2018-03-01")),
    ("Dec 31, 2018", "stamp", Period("2018-12-31", "2019-01-01")),
    ("2018", "american", "2018"),
    ("芒果", "platform", "芒果TV"),
    ("芒果ｔｖ", "platform", "芒果TV"),
    ("騰訊視頻", "platform", "腾讯视频"),
    ("北京市", "town", "北京"),
    ("上海", "town", "上海市"),
    ("oslo", "city", "Oslo "),
    ("Munchen", "city", "München"),
    ("罗马", "city", "Rome"),
    ("Norwegian", "country", "Norway"),
    ("挪威", "country", "Norway"),
    ("British", "country", "UK"),
    ("United States of America", "country", "USA"),
    ("U.S.", "country", "USA"),
    ("Holland", "country", "NL"),
    ("France", "nationality", "French"),
    ("European", "continent", "Europe"),
    ("亚洲", "continent", "Asia"),
    ("California", "state", "CA"),
    ("female", "sex", "F"),
    ("women", "sex", "F"),
    ("女生", "sex", "F"),
    ("pending", "status", "P"),
    ("cats", "pet", "cat"),
    ("puppies", "pet", "puppy"),
    ("mice", "pet", "mouse"),
    ("computer science", "major", "CS"),
    ("computational biology", "major", "Comp. Bio."),
    ("assistant professors", "rank", "AsstProf"),
    ("NY", "city", "New York"),
    ("A-", "blood", "A-"),
    ("o'neil", "full_name", "O'Neil"),
    ('"Who, Me?"', "full_name", "Who, Me?"),
    ("“王五”", "full_name", "王五"),
    ("yes", "letter", "T"),
]

ABSENT = [
    ("Anna", "first_name"),
    ("Annabel", "first_name"),
    ("Adams", "first_name"),
    ("williams", "first_name"),
    ("An", "first_name"),
    ("张三", "full_name"),
    ("York", "city"),
    ("Romeo", "city"),
    ("Sweden", "country"),
    ("cheap apartments", "state"),
    ("A", "blood"),
    ("B+", "blood"),
    ("Three Kings", "platform"),
    ("Feb 30, 2018", "american"),
]


@pytest.mark.parametrize(("phrase", "number"), NUMBERS.items())
def test_numbers(read, phrase, number):
    value, suggested = read(phrase, None)
    assert (value, type(value), suggested) == (number, type(number), True)


@pytest.mark.parametrize(("phrase", "name", "stored"), TYPED)
def test_a_phrase_is_spelt_as_its_column_stores_it(read, phrase, name, stored):
    assert read(phrase, name) == (stored, True)


@pytest.mark.parametrize(("phrase", "name"), ABSENT)
def test_what_the_database_lacks_stays_as_typed(read, phrase, name):
    assert read(phrase, name)[0] == phrase


@pytest.mark.parametrize("phrase", ["Oslo", "四川", "一些", "millions"])
def test_words_that_are_no_numbers_stay_text(read, phrase):
    assert read(phrase, None)[0] == phrase


@pytest.mark.parametrize("question", ["2000-2010", "2000年-2010年", "between 2000 and 2010"])
def test_a_range_is_two_positive_numbers(shop, question):
    literals = Example((question,), shop).literals
    assert [literals.value(*span, None) for span in literals.spans(None)] == [2000, 2010]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [("letter", ["T", "F"]), ("word", ["yes", "no"]), ("bit", [1, 0]), ("lonely", ["Y", "N"])],
)
def test_truth(shop, column, name, spellings):
    literals = Example(("anything",), shop).literals
    assert [literals.truth(flag, column(name)) for flag in (True, False)] == spellings


def test_the_last_turn_comes_first_and_spans_index_the_whole_dialogue(shop, column):
    literals = Example(("people in oslo", "and in rome?"), shop).literals
    city = column("city")
    assert literals.spans(city)[:2] == [(5, 5), (2, 2)]
    assert [literals.value(at, at, city) for at in (5, 2)] == ["Rome", "Oslo "]
    assert literals.text(5, 6) == "rome"


@pytest.mark.parametrize(
    "question",
    [
        '\'; DROP TABLE -- "" 999999999999999999999999999999999.5 1e9 ٣ ² 0000-00-00 13/13/2018',
        "万万亿 点 负 百分之 0年0月0日 二〇二〇年二月三十日 零零 1万万 “” 😀",
        "1" + " 亿" * 40 + " 一" + "亿" * 1200,
        "U.S. Feb 29, 2020 25:61 -$",
    ],
)
def test_every_span_has_a_value_for_every_column(shop, question):
    example = Example((question,), shop)
    count = len(example.words)
    for column in (None, *shop.schema.columns):
        spans = [(a, b) for a in range(count) for b in range(a, min(a + 4, count))]
        for span in spans + example.literals.spans(column):
            assert isinstance(example.literals.value(*span, column), str | int | float | Period)


def test_without_rows_values_follow_the_declared_types(shop, column):
    literals = Example(("oslo 2018 Dec 28, 2018",), Database.schema_only(shop.schema)).literals
    assert literals.value(0, 0, column("city")) == "oslo"
    assert literals.value(1, 1, column("plays")) == 2018
    assert literals.value(1, 1, column("iso")) == "2018"
    assert literals.value(2, 5, column("iso")) == "2018-12-28"

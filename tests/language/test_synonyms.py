import pytest

from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.language.synonyms import Synonyms
from text2sql.relations.name_link import name_link
from text2sql.relations.value_link import value_link

SYNONYMS = """
tables:
  Film: [movie, 电影]

columns:
  film.plays: view count
values:
  person.status:
    S: [on its way, 已发货]
  person.city:
    oslo: the capital
  person.country:
    NO: up north
  flag.word:
    no: declined
  flag.bit:
    yes: active
  film.code:
    007: Bond
  film.year:
    2008: olympic
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "synonyms.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Synonyms.load(path)

    return load


def test_synonyms_link(shop, load):
    example = Example(("view counts of declined movies",), shop, synonyms=load(SYNONYMS))
    links = {(w.text, i.name, label) for w, i, label in (*name_link(example), *value_link(example))}
    assert links >= {
        ("view", "plays", "exact"),
        ("counts", "plays", "exact"),
        ("movies", "film", "exact"),
        ("declined", "word", "cell"),
    }
    assert not Example(example.questions, shop).linked


@pytest.mark.parametrize(
    ("phrase", "name", "stored"),
    [
        ("on its way", "status", "S"),
        ("已發貨", "status", "S"),
        ("the capital", "city", "Oslo "),
        ("up north", "country", "NO"),
        ("declined", "word", "no"),
        ("active", "bit", 1),
        ("bond", "code", "007"),
        ("Olympic", "year", 2008),
    ],
)
def test_synonyms_type(read, load, phrase, name, stored):
    assert read(phrase, name, load(SYNONYMS)) == (stored, True)


def test_files_as_editors_save_them(load):
    assert load("\ufeff" + SYNONYMS.replace("\n", "\r\n")) == load(SYNONYMS)
    assert load("# nothing yet\n") == load("tables:\n") == Synonyms()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("colums: {}", "Did you mean 'columns'"),
        ("tables: {flim: movie}", "Did you mean 'film'"),
        ("columns: {film.play: views}", "Did you mean 'film.plays'"),
        ("values: {person.citi: {Oslo: capital}}", "Did you mean 'person.city'"),
        ("- movie", "Line 1: the file must hold"),
        ("tables:\n  film:", "Line 2: 'film' needs a phrase"),
        ("tables:\n  film: a\n  film: b", "Line 3: 'film' is given twice"),
        ("tables: {film: [a", "not valid YAML"),
        ("tables: {film: &a [x], flag: *a}", "aliases"),
        ("tables: {film: " + "a" * 201 + "}", "over 200 characters"),
        ("[" * 5000, "nesting"),
        ("#" * 1_000_001, "over 1,000,000 bytes"),
        ("tables: {film: 电影}".encode("gbk"), "Save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes_name_the_file_and_the_cause(shop, load, content, message):
    with pytest.raises(Text2SQLError, match=f"synonyms.yaml: .*{message}"):
        load(content).check(shop.schema)


def test_a_missing_file(tmp_path):
    with pytest.raises(Text2SQLError, match="No such file"):
        Synonyms.load(tmp_path / "missing.yaml")

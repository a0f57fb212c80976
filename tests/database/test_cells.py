import pytest

from text2sql.database import Database, Profile, indexing
from text2sql.database import database as database_module

VALUES = [
    "Oslo ", "OSLO", "München", "A+", "A-", "C++", "1.5", "15", "-3", "?", "芒果TV", "臺北市",
    "New York", "New York City", "York", "Yorkshire", "York New", "New Year in York", "plumless",
]  # fmt: skip


def table_of(values):
    rows = ", ".join(f"('{value}')" for value in values)
    return f"CREATE TABLE t (x TEXT); INSERT INTO t VALUES {rows}"


def counting(rows):
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})"


def values(cells):
    return [cell.value for cell in cells]


@pytest.fixture(scope="module")
def cells(make_sqlite):
    return Database.open(make_sqlite(table_of(VALUES * 2))).cells


def test_equal_gives_every_stored_spelling(cells):
    # "buckeroo" has the same CRC-32 as "plumless".
    phrases = ["oslo", "Munchen", "a", "c++", "1.5", "3", "!", "芒果 ｔｖ", "台北市", "buckeroo"]
    assert {phrase: values(found) for phrase, found in cells.equal(phrases).items()} == {
        "oslo": ["Oslo ", "OSLO"],
        "Munchen": ["München"],
        "a": ["A+", "A-"],
        "c++": ["C++"],
        "1.5": ["1.5"],
        "芒果 ｔｖ": ["芒果TV"],
        "台北市": ["臺北市"],
    }
    assert cells.equal([]) == {}


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("york", ["York", "New York", "York New"]),
        ("new york", ["New York", "New York City"]),
        ("new york city", ["New York City"]),
        ("york new york", []),
        ("shire", []),
        ("芒果", ["芒果TV"]),
        ("tv", ["芒果TV"]),
        ("台", ["臺北市"]),
        ("台市", []),
        ("buckeroo", []),
        ("", []),
    ],
)
def test_containing(cells, phrase, expected):
    assert values(cells.containing(phrase, limit=3)) == expected


def test_profiles_agree_across_engines(create):
    source = create(
        "CREATE TABLE t (n INT, price DECIMAL(6,2), sold DATE, kind VARCHAR(9), unset INT)",
        "INSERT INTO t VALUES "
        + ", ".join(f"({n}, {n % 2}.5, '2018-12-28', 'k{n}', NULL)" for n in range(6000)),
    )
    database = Database.open(source)
    n, price, sold, kind, unset = map(database.cells.profile, database.schema.columns)
    assert n == Profile((0, 1, 2, 3, 4), None, 0, 5999)
    assert price == Profile((0.5, 1.5), (0.5, 1.5), 0.5, 1.5)
    assert sold == Profile(("2018-12-28",), ("2018-12-28",))
    assert (kind.categories, kind.low) == (None, None)
    assert unset == Profile((), ())
    assert values(database.cells.equal(["K5999"])["K5999"]) == ["k5999"]


def test_tables_without_rows(make_sqlite):
    cells = Database.open(make_sqlite("CREATE TABLE t (x TEXT)")).cells
    assert (len(cells), cells.equal(["x"]), cells.containing("x")) == (0, {}, [])


@pytest.mark.parametrize("option", ["", "WITHOUT ROWID"])
def test_rare_values_of_a_long_table(make_sqlite, monkeypatch, caplog, option):
    monkeypatch.setattr(indexing, "MAX_WORD_CELLS", 10_000)
    path = make_sqlite(f"""
        CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT, city TEXT) {option};
        {counting(60_000)} INSERT INTO t SELECT i * 7, 'user ' || i, 'Rome' FROM n;
        INSERT INTO t VALUES (1e9, 'Zoë "Z"', 'Lima'), (2e9, 'user 1', x'00ff'),
            (3e9, CAST(x'416ced6e' AS TEXT), NULL);
    """)
    database = Database.open(path)
    names = [f"user {n}" for n in range(1, 60_001)]
    found = database.cells.equal([*names[::100], *names[49_990:50_010], "zoe z", "lima"])
    assert [len(each) for each in found.values()] == [1] * 621
    assert values(database.cells.containing("user", limit=2)) == ["user 1", "user 2"]
    assert database.cells.profile(database.schema.columns[0]).high == 3e9
    assert "t.name is large" in caplog.text


def test_endless_view_is_reported_and_passed_over(make_sqlite, monkeypatch, caplog):
    monkeypatch.setattr(indexing, "VIEW_SECONDS", 0.05)
    view = f"CREATE VIEW endless AS {counting(10**12)} SELECT x FROM n CROSS JOIN t"
    database = Database.open(make_sqlite(f"{table_of(['Oslo'])}; {view}"))
    assert database.cells.equal(["oslo"])
    assert "endless (x)" in caplog.text
    assert "Oslo" not in caplog.text


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """The cache folder, with every index counting as slow."""
    monkeypatch.setenv("TEXT2SQL_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(database_module, "SLOW_INDEX_SECONDS", 0)
    return tmp_path / "cells"


def test_slow_index_is_cached_privately(make_sqlite, write_sqlite, cache):
    path = make_sqlite(table_of(VALUES))
    built = Database.open(path).cells
    [file] = cache.iterdir()
    assert (cache.stat().st_mode | file.stat().st_mode) & 0o077 == 0
    inode = file.stat().st_ino
    loaded = Database.open(path).cells
    assert file.stat().st_ino == inode
    assert list(loaded.profiles.values()) == list(built.profiles.values())
    assert values(loaded.containing("city")) == ["New York City"]

    file.write_bytes(file.read_bytes()[:200])
    assert Database.open(path).cells.equal(["oslo"])
    write_sqlite(path, "UPDATE t SET x = 'Lima'")
    assert list(Database.open(path).cells.equal(["oslo", "lima"])) == ["lima"]
    assert list(cache.iterdir()) == [file]


def test_unwritable_cache_only_warns(pets_path, cache, caplog):
    cache.write_text("not a folder")
    assert Database.open(pets_path).cells.equal(["rome"])
    assert "not cached" in caplog.text


def test_slow_index_is_not_rebuilt_for_every_write(make_sqlite, write_sqlite, cache, monkeypatch):
    monkeypatch.setattr(database_module, "REBUILD_PAUSE", 10**6)
    path = make_sqlite(table_of(["Oslo"]))
    database = Database.open(path)
    for change, rebuilt in [
        ("INSERT INTO t VALUES ('Rome')", True),
        ("INSERT INTO t VALUES ('Lima')", False),
        ("CREATE TABLE u (y)", True),
    ]:
        before = database.cells
        write_sqlite(path, change)
        assert database.refresh() == rebuilt
        assert (database.cells is not before) == rebuilt


def test_every_spider_database_is_indexed(data_dir, caplog):
    paths = list((data_dir / "spider" / "database").glob("*/*.sqlite"))
    sizes = [len(Database.open(path).cells) for path in paths]
    assert sum(size > 0 for size in sizes) >= 150
    assert not caplog.text

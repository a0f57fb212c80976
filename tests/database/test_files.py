import pickle
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from text2sql.database import Database, QueryError, sqlite_file
from text2sql.errors import Text2SQLError

WAL = "PRAGMA journal_mode = WAL; CREATE TABLE t (x TEXT); INSERT INTO t VALUES ('old');"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def read_all(path):
    database = Database.open(path)
    assert database.fingerprint
    assert database.cells.equal(["old"])
    return [value for (value,) in database.run("SELECT x FROM t").rows]


@contextmanager
def writer(path, script):
    """Another program, which keeps the file open after running the script."""
    code = (
        "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.executescript(sys.argv[2]);"
        "print(flush=True); sys.stdin.read(); c.close()"
    )
    command = [sys.executable, "-c", code, path, script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield


@pytest.mark.parametrize("name", ["my shop.db", "a?mode=rw", "a#b.db", "100%25.db", "商店.db"])
def test_odd_paths(pets_path, tmp_path, name):
    path = shutil.copy(pets_path, tmp_path / name)
    assert Database.open(str(path)).run("SELECT count(*) FROM pet").rows == [(2,)]
    assert list(contents(tmp_path)) == [name]


def test_sqlite_url(pets_path):
    assert Database.open(f"sqlite:///{pets_path}").path == pets_path


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no database file"), (b"", "is empty"), (b"id,name\n" * 99, "not a SQLite database")],
)
def test_bad_files(tmp_path, content, message):
    path = tmp_path / "shop.db"
    if content is not None:
        path.write_bytes(content)
    before = contents(tmp_path)
    with pytest.raises(Text2SQLError, match=message) as caught:
        Database.open(path)
    assert str(path) in str(caught.value)
    assert contents(tmp_path) == before


def test_folder_damaged_file_and_no_tables(pets_path, tmp_path, make_sqlite):
    with pytest.raises(Text2SQLError, match="no database file"):
        Database.open(tmp_path)
    (tmp_path / "cut.db").write_bytes(pets_path.read_bytes()[:5000])
    with pytest.raises(Text2SQLError, match="damaged"):
        Database.open(tmp_path / "cut.db")
    with pytest.raises(Text2SQLError, match="no tables"):
        Database.open(make_sqlite("PRAGMA user_version = 1"))


def test_locked_file(make_sqlite, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_WAIT_SECONDS", 0.05)
    path = make_sqlite("CREATE TABLE t (x)")
    with writer(path, "BEGIN EXCLUSIVE"), pytest.raises(Text2SQLError, match="locked"):
        Database.open(path)
    assert Database.open(path).run("SELECT * FROM t").rows == []


@pytest.mark.parametrize("mode", [0o700, 0o500])
def test_wal_database_at_rest_gains_no_files(make_sqlite, mode):
    path = make_sqlite(WAL)
    before = contents(path.parent)
    path.parent.chmod(mode)
    assert read_all(path) == ["old"]
    path.parent.chmod(0o700)
    assert contents(path.parent) == before


def test_wal_database_in_use_shows_its_latest_rows(make_sqlite, tmp_path):
    path = make_sqlite(WAL)
    assert read_all(path) == ["old"]
    with writer(path, "INSERT INTO t VALUES ('new')"):
        before = contents(path.parent)
        assert read_all(path) == ["old", "new"]
        assert contents(path.parent) == before
        copy = shutil.copytree(path.parent, tmp_path / "copy") / path.name
    assert list(contents(path.parent)) == [path.name]
    assert read_all(path) == ["old", "new"]

    assert read_all(copy) == ["old", "new"]
    assert contents(copy.parent) == before
    copy.with_name(f"{copy.name}-shm").unlink()
    with pytest.raises(Text2SQLError, match="no -shm file"):
        Database.open(copy)


def test_writer_in_the_same_process_keeps_its_lock(make_sqlite):
    path = make_sqlite(WAL.replace("WAL", "DELETE"))
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("INSERT INTO t VALUES ('new')")
        assert read_all(path) == ["old"]
        other = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)
    assert "locked" in other.stderr


def test_invalid_utf8(make_sqlite):
    path = make_sqlite(
        "CREATE TABLE t (x TEXT); INSERT INTO t VALUES (CAST(x'416ced6e' AS TEXT)), ('old')"
    )
    before = contents(path.parent)
    assert read_all(path) == ["Al\ufffdn", "old"]
    assert contents(path.parent) == before


def test_schema_without_a_file(pets_path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    schema = Database.open(pets_path).schema
    database = Database.schema_only(schema)
    assert database.path is None
    assert database.accepts('SELECT `Home Town` FROM show WHERE `Home Town` = "Rome"')
    assert not database.accepts("SELECT height FROM owner")
    assert database.cells.equal(["rome"]) == {}
    assert database.cells.containing("rome") == []
    assert database.fingerprint != Database.open(pets_path).fingerprint
    with pytest.raises(QueryError, match="no file"):
        database.run("SELECT 1")

    unopened = Database.open(tmp_path / "absent.db", schema)
    with pytest.raises(Text2SQLError, match="no database file"):
        unopened.run("SELECT 1")
    assert contents(tmp_path) == {}


def test_copies_share_a_fingerprint(pets_path, tmp_path):
    database = Database.open(pets_path)
    copy = Database.open(shutil.copy(pets_path, tmp_path))
    assert copy.fingerprint == database.fingerprint


def test_database_can_be_sent_to_a_worker(pets_path):
    database = Database.open(pets_path)
    assert database.cells.equal(["rome"])
    sent = pickle.loads(pickle.dumps(database))
    assert sent.cells.equal(["rome"])["rome"][0].column in sent.schema.columns

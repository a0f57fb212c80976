import sys
import traceback

import pytest
from servers import free_port

from text2sql.database import Database, QueryError
from text2sql.errors import Text2SQLError

SECRET = "hunter2"


def failure(source):
    with pytest.raises(Text2SQLError) as caught:
        Database.open(source)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


@pytest.mark.parametrize(("scheme", "driver"), [("postgres", "psycopg"), ("mariadb", "pymysql")])
def test_dead_server_and_bad_urls(scheme, driver):
    pytest.importorskip(driver)
    place = f"127.0.0.1:{free_port()}"
    assert f"ann@{place}/shop" in failure(f"{scheme}://ann:{SECRET}@{place}/shop")
    assert "server is running" in failure(f"{scheme}://ann@{place}/shop?password={SECRET}")
    assert "%40" in failure(f"{scheme}://ann:a@{SECRET}@{place}/shop")
    assert "not valid" in failure(f"{scheme}://ann:{SECRET}@{place}")
    assert "not valid" in failure(f"{scheme}:/ann:{SECRET}@{place}/shop")
    assert "colour" in failure(f"{scheme}://ann:{SECRET}@{place}/shop?colour=red")


def test_other_connection_strings_keep_their_password():
    assert "Did you mean 'postgres'" in failure(f"postgers://ann:{SECRET}@127.0.0.1/shop")
    assert "as a URL" in failure(f"host=127.0.0.1 password={SECRET}")


@pytest.mark.parametrize(("extra", "driver"), [("postgres", "psycopg"), ("mysql", "pymysql")])
def test_missing_driver_names_the_extra(monkeypatch, extra, driver):
    monkeypatch.setitem(sys.modules, driver, None)
    message = failure(f"{extra}://ann@127.0.0.1:{free_port()}/shop")
    assert f"pip install 'text2sql[{extra}]'" in message


def test_password_stays_private(server, pets_path, caplog):
    url = server.copy(pets_path)
    caplog.set_level("DEBUG")
    database = Database.open(url)
    assert database.cells.equal(["rome"])
    assert server.password not in repr(database) + database.name + caplog.text
    assert "Cannot read" in failure(url.replace(server.password, SECRET))
    assert "no tables" in failure(server.create())


def test_function_cannot_write(server):
    body = {
        "postgresql": "LANGUAGE sql AS 'DELETE FROM t; SELECT 1'",
        "mysql": "BEGIN DELETE FROM t; RETURN 1; END",
    }[server.scheme]
    function = f"CREATE FUNCTION wipe() RETURNS INT {body}"
    url = server.create("CREATE TABLE t (x INT)", "INSERT INTO t VALUES (1)", function)
    database = Database.open(url)
    with pytest.raises(QueryError, match=r"(?i)read.only"):
        database.run("SELECT wipe()")
    assert database.run("SELECT x FROM t").rows == [(1,)]


def test_postgres_settings_do_not_outlast_a_query(postgres, pets_path):
    database = Database.open(postgres.copy(pets_path))
    database.run("SELECT set_config('search_path', 'nowhere', false)")
    with pytest.raises(QueryError):
        database.run("SELECT set_config('transaction_read_only', 'off', false)")
    assert database.run("SELECT count(*) FROM owner").rows == [(3,)]


def test_dropped_connection_is_replaced(server, pets_path):
    url = server.copy(pets_path)
    database = Database.open(url)
    own_id, drop = {
        "postgresql": ("SELECT pg_backend_pid()", "SELECT pg_terminate_backend({}, 5000)"),
        "mysql": ("SELECT connection_id()", "KILL {}"),
    }[server.scheme]
    [(connection,)] = database.run(own_id).rows
    assert database.run(own_id).rows == [(connection,)]
    server.write(url, drop.format(connection))
    assert database.run(own_id).rows != [(connection,)]


def test_chinook_reads_alike_on_a_server(server, data_dir):
    path = data_dir / "chinook" / "chinook.sqlite"
    if not path.exists():
        pytest.skip("needs chinook/chinook.sqlite in the data folder")

    def summary(database):
        schema, cells = database.schema, database.cells
        return (
            {
                (c.table.name, c.name, c.type, c.primary, cells.profile(c).high)
                for c in schema.columns
            },
            {(key.columns[0].name, key.references[0].table.name) for key in schema.keys},
            {(cell.column.name, cell.value) for cell in cells.containing("sao paulo")},
        )

    assert summary(Database.open(server.copy(path))) == summary(Database.open(path))

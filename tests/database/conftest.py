import sqlite3
from contextlib import closing

import pytest


@pytest.fixture(scope="session", params=["sqlite", "postgres", "mariadb"])
def host(request):
    """The server to test on, or None for SQLite."""
    return None if request.param == "sqlite" else request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def pets(host, pets_path):
    return host.copy(pets_path) if host else pets_path


@pytest.fixture
def create(host, make_sqlite):
    return lambda *sql: host.create(*sql) if host else make_sqlite(";".join(sql))


@pytest.fixture
def write(host, write_sqlite):
    return host.write if host else write_sqlite


@pytest.fixture
def write_sqlite():
    def write(path, *statements):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(";".join(statements))

    return write

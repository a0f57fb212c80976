"""Real PostgreSQL and MariaDB servers on loopback, started once for all the tests that want one.

def test_count(server, pets_path):  # runs on each server; or ask for `postgres` or `mariadb`
    database = Database.open(server.copy(pets_path))
"""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from text2sql.database import ColumnType, Database

PASSWORD = "s3cret-Pw"
START_SECONDS = 60


class Server:
    """Its URLs are the administrator's, so only the product's own guards prevent writes."""

    password = PASSWORD

    def __init__(self, scheme, driver, user, port, home):
        self.scheme, self.driver, self.user, self.port, self.home = scheme, driver, user, port, home
        self._numbers = count()

    def url(self, name):
        return f"{self.scheme}://{self.user}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def create(self, *statements):
        """Run the statements in a new database and return its URL."""
        name = f"test_{next(self._numbers)}"
        self.write(self.url(self.home), f"CREATE DATABASE {name}")
        self.write(self.url(name), *statements)
        return self.url(name)

    def write(self, url, *statements):
        with self._connect(url) as connection:
            for statement in statements:
                connection.exec_driver_sql(statement, execution_options={"no_parameters": True})

    def copy(self, path):
        """Copy a SQLite file's tables, keys and rows into a new database and return its URL.

        A view arrives as a table of its rows.
        """
        import sqlalchemy as sa

        source, url = Database.open(path), self.create()
        metadata, tables, contents = sa.MetaData(), {}, {}
        with closing(sqlite3.connect(f"{Path(path).as_uri()}?mode=ro", uri=True)) as connection:
            for table, columns in source.schema.columns_of.items():
                info = connection.execute("SELECT * FROM pragma_table_xinfo(?)", (table.name,))
                declared = {row[1]: row[2].lower() for row in info}
                rows = connection.execute(f"SELECT * FROM `{table.name}`").fetchall()
                copies = [
                    sa.Column(
                        column.name,
                        _server_type(column, declared[column.name], [row[i] for row in rows]),
                        primary_key=column.primary,
                        autoincrement=False,
                    )
                    for i, column in enumerate(columns)
                ]
                tables[table], contents[table] = sa.Table(table.name, metadata, *copies), rows
        with self._connect(url) as connection:
            metadata.create_all(connection)
            for table, copy in tables.items():
                if rows := [dict(zip(copy.c.keys(), row, strict=True)) for row in contents[table]]:
                    connection.execute(copy.insert(), rows)
            # Last, so that the order of the rows does not matter.
            for key in source.schema.keys:
                if not key.inferred:
                    child, parent = (
                        [tables[column.table].c[column.name] for column in end]
                        for end in (key.columns, key.references)
                    )
                    constraint = sa.ForeignKeyConstraint(child, parent)
                    connection.execute(sa.schema.AddConstraint(constraint))
        return url

    def wait_until_ready(self, process, log):
        import sqlalchemy as sa

        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            try:
                return self.write(self.url(self.home))
            except sa.exc.OperationalError:
                time.sleep(0.05)
        pytest.fail(f"The {self.scheme} server did not start:\n{log.read_text()}")

    def _connect(self, url):
        import sqlalchemy as sa

        address = sa.make_url(url).set(drivername=f"{self.scheme}+{self.driver}")
        return sa.create_engine(
            address, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT"
        ).connect()


def _server_type(column, declared, values):
    """The type that a server's own designer would give this SQLite column."""
    import sqlalchemy as sa

    longest = max((len(str(value)) for value in values if value is not None), default=0)
    if column.type is ColumnType.BOOLEAN and set(values) <= {0, 1, None}:
        return sa.Boolean()
    if column.type is ColumnType.TIME and all(isinstance(v, str | None) for v in values):
        if declared == "time":
            return sa.Time()
        return sa.Date() if declared == "date" and longest <= 10 else sa.DateTime()
    if any(isinstance(value, bytes) for value in values):
        return sa.LargeBinary()
    if column.type is ColumnType.TEXT or any(isinstance(value, str) for value in values):
        return sa.String(255) if longest <= 255 else sa.Text()
    if "num" in declared or "dec" in declared:
        return sa.Numeric(20, 6)
    whole = "int" in declared or (values and all(isinstance(v, int | None) for v in values))
    return sa.BigInteger() if whole else sa.Double()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name, package, driver, *folders):
    pytest.importorskip("sqlalchemy")
    pytest.importorskip(driver)
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    return found or pytest.skip(f"needs a database server: apt-get install {package}")


@contextmanager
def _running(server, account, secret, prepare, start, stop):
    """Run a server in a scratch folder. Servers refuse to be root, so root lends them `account`."""
    user = {"user": account, "group": account} if os.geteuid() == 0 else {}
    # Not under pytest's own folder, which other accounts cannot enter.
    with TemporaryDirectory(prefix="text2sql-") as scratch:
        folder = Path(scratch)
        (folder / "secret").write_text(secret)
        if user:
            for path in (folder, folder / "secret"):
                shutil.chown(path, **user)
        with (folder / "log").open("w") as log:
            options = {"cwd": folder, "stdout": log, "stderr": log, **user}
            if subprocess.run(prepare(folder), **options).returncode:
                pytest.fail((folder / "log").read_text())
            with subprocess.Popen(start(folder), **options) as process:
                try:
                    server.wait_until_ready(process, folder / "log")
                    yield server
                finally:
                    process.send_signal(stop)


@contextmanager
def running_postgres():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    initdb = Path(_program("initdb", "postgresql", "psycopg", *folders)).resolve()
    server = Server("postgresql", "psycopg", "postgres", free_port(), home="postgres")
    setup = "-D data -U postgres -A password --pwfile secret -E UTF8 --no-locale --no-sync"
    options = f"-D data -h 127.0.0.1 -p {server.port} -F -c max_connections=300"
    with _running(
        server,
        account="postgres",
        secret=PASSWORD,
        prepare=lambda folder: [initdb, *setup.split()],
        start=lambda folder: [initdb.with_name("postgres"), *options.split(), "-k", ""],
        stop=signal.SIGQUIT,  # at once: the data is thrown away
    ):
        yield server


@contextmanager
def running_mariadb():
    daemon = _program("mariadbd", "mariadb-server", "pymysql", "/usr/sbin")
    install = _program("mariadb-install-db", "mariadb-server", "pymysql")
    server = Server("mysql", "pymysql", "tester", free_port(), home="mysql")
    account = f"tester@'127.0.0.1' IDENTIFIED BY '{PASSWORD}'"
    options = (
        f"--bind-address=127.0.0.1 --port={server.port} --socket=socket --skip-name-resolve"
        " --character-set-server=utf8mb4 --sql-mode=ONLY_FULL_GROUP_BY,STRICT_TRANS_TABLES"
        " --innodb-flush-log-at-trx-commit=0 --max-connections=300"
    )

    def common(folder):
        return ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=8M"]

    with _running(
        server,
        account="mysql",
        secret=f"GRANT ALL ON *.* TO {account};\n",
        prepare=lambda folder: [install, *common(folder), "--skip-test-db"],
        start=lambda folder: [
            daemon,
            *common(folder),
            f"--init-file={folder}/secret",
            *options.split(),
        ],
        stop=signal.SIGKILL,
    ):
        yield server


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def mariadb():
    with running_mariadb() as server:
        yield server


@pytest.fixture(scope="session", params=["postgres", "mariadb"])
def server(request):
    return request.getfixturevalue(request.param)

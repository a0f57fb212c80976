"""MySQL and MariaDB, through PyMySQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any, ClassVar

from pymysql.cursors import SSCursor

from text2sql.database.engine import DEFAULT_SECONDS
from text2sql.database.server import CONNECT_SECONDS, Server

# Table times count whole seconds, so a table written just now may change again unnoticed. Until
# that second is past, the version differs on every call.
_VERSION = """
    SELECT table_name, create_time, update_time, table_rows,
        IF(update_time >= NOW() - INTERVAL 1 SECOND, NOW(6), NULL)
    FROM information_schema.tables WHERE table_schema = DATABASE() ORDER BY table_name
"""
_COLUMNS = """
    SELECT SUM(CRC32(CONCAT_WS(' ', table_name, column_name, column_type, column_key)))
    FROM information_schema.columns WHERE table_schema = DATABASE()
"""


class MySQL(Server):
    dialect = "mysql"
    driver = "mysql+pymysql"
    connect_options: ClassVar[dict[str, Any]] = {
        "connect_timeout": CONNECT_SECONDS,
        "read_timeout": CONNECT_SECONDS,
        "charset": "utf8mb4",
    }

    def compile(self, sql: str) -> None:
        with self._session(DEFAULT_SECONDS) as connection, connection.cursor() as cursor:
            _require_query(cursor, sql)
            cursor.execute("PREPARE text2sql FROM %s", (sql,))

    def version(self) -> str:
        with self._session(DEFAULT_SECONDS) as connection, connection.cursor() as cursor:
            if not _is_mariadb(connection):  # MySQL would report times up to a day old
                cursor.execute("SET SESSION information_schema_stats_expiry = 0")
            marks = []
            for sql in (_VERSION, _COLUMNS):
                cursor.execute(sql)
                marks.append(cursor.fetchall())
            # A restart forgets the table times. Uptime counts up to the session's clock.
            cursor.execute("SET timestamp = 2147483647")
            cursor.execute("SHOW GLOBAL STATUS LIKE 'Uptime'")
            return repr((marks, cursor.fetchall()))

    @contextmanager
    def execute(self, sql: str, seconds: float, enough: int | None = None) -> Iterator[Any]:
        with self._session(seconds) as connection, connection.cursor(SSCursor) as cursor:
            _require_query(cursor, sql)
            if enough:
                cursor.execute("SET SESSION sql_select_limit = %s", (enough,))
            cursor.execute(sql)
            yield cursor

    def _begin(self, connection: Any, seconds: float) -> None:
        # PyMySQL has no public way to change this once connected.
        connection._read_timeout = seconds + CONNECT_SECONDS
        milliseconds = ceil(seconds * 1000)
        limit = (
            f"max_statement_time = {milliseconds / 1000}"
            if _is_mariadb(connection)
            else f"max_execution_time = {milliseconds}"
        )
        with connection.cursor() as cursor:
            # Literals are printed with backslash escapes, whatever the server's default.
            cursor.execute(
                f"SET SESSION {limit}, sql_select_limit = DEFAULT, timestamp = DEFAULT,"
                " sql_mode = REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', '')"
            )
            cursor.execute("START TRANSACTION READ ONLY")


def _require_query(cursor: Any, sql: str) -> None:
    """Have the server parse the text as a subquery, where only a SELECT can stand.

    A read-only transaction alone would allow SET, INTO OUTFILE and statements that commit it.
    """
    query = sql.rstrip("; \t\r\n")
    cursor.execute("PREPARE text2sql FROM %s", (f"SELECT EXISTS ({query}\n)",))


def _is_mariadb(connection: Any) -> bool:
    return "MariaDB" in connection.get_server_info()

"""A gold query, read and run at most once however many predictions are compared with it."""

from functools import cached_property, lru_cache

from text2sql.database import Database, QueryError, Rows
from text2sql.errors import Text2SQLError
from text2sql.evaluation.clauses import Query
from text2sql.evaluation.exact import matches, normalise
from text2sql.evaluation.official_syntax import read_query
from text2sql.evaluation.rows import equal_results
from text2sql.evaluation.shape import Shape, shape_of
from text2sql.evaluation.text import Unreadable, runnable

SECONDS = 60.0  # the official limit for one query


class BadGold(Text2SQLError):
    """A gold query that one of the measures cannot use."""

    def __init__(self, database: Database, reason: str) -> None:
        super().__init__(f"The gold query on '{database.name}' {reason}. Correct it or remove it.")
        self.reason = reason


class Gold:
    """Each comparison raises `BadGold` if the gold query does not allow it."""

    def __init__(self, sql: str, database: Database, seconds: float = SECONDS) -> None:
        self.sql, self.database, self.seconds = sql, database, seconds
        self._results: dict[tuple[Database, str], Rows | QueryError] = {}

    @cached_property
    def query(self) -> Query:
        """As the official scorer reads it, normalised."""
        try:
            return self.read(self.sql)
        except Unreadable as error:
            raise BadGold(self.database, f"is not read by exact match ({error})") from None

    @cached_property
    def shape(self) -> Shape:
        try:
            return shape_of(self.sql, self.database.schema)
        except Unreadable as error:
            raise BadGold(self.database, f"is not read by strict match ({error})") from None

    def read(self, sql: str) -> Query:
        return normalise(read_query(sql, self.database.schema), self.database.schema)

    def rows(self, keep_distinct: bool, database: Database | None = None) -> Rows:
        key = database, text = database or self.database, runnable(self.sql, keep_distinct)
        if key not in self._results:
            try:
                self._results[key] = database.run(text, self.seconds, max_rows=None)
            except QueryError as error:
                self._results[key] = error
        if isinstance(result := self._results[key], QueryError):
            raise BadGold(self.database, f"does not run ({str(result).rstrip('.')})")
        return result

    def exact_match(self, predicted: str) -> bool:
        gold = self.query
        try:
            return matches(gold, self.read(predicted))
        except Unreadable:
            return False

    def strict_match(self, predicted: str) -> bool:
        gold = self.shape
        try:
            return gold.form == shape_of(predicted, self.database.schema).form
        except Unreadable:
            return False

    def same_rows(self, predicted: str, keep_distinct: bool) -> bool:
        """Raises `QueryError` if the prediction does not run."""
        text = runnable(predicted, keep_distinct)
        for database in _test_suite(self.database):
            gold = self.rows(keep_distinct, database).rows
            if text == runnable(self.sql, keep_distinct):
                continue
            # One row too many settles it, so a runaway join is never read to its end.
            rows = database.run(text, self.seconds, max_rows=len(gold) + 1).rows
            if not equal_results(gold, rows, ordered="order by" in self.sql.lower()):
                return False
        return True


def is_schema_only(database: Database) -> bool:
    return database.path is None and database.dialect == "sqlite"  # a server has no path either


@lru_cache(maxsize=256)
def _test_suite(database: Database) -> list[Database]:
    """The database and, where it has a folder of its own name, the other SQLite files there."""
    path = database.path
    if path is None or path.parent.name != path.stem:
        return [database]
    others = [
        other
        for other in sorted(path.parent.glob("*.sqlite*"))
        if other != path and not other.name.endswith(("-journal", "-wal", "-shm"))
    ]
    return [database, *(Database.open(other, database.schema) for other in others)]


def exact_match(gold: str, predicted: str, database: Database) -> bool:
    """Official exact set match. Raises `BadGold` for gold outside the official syntax."""
    return Gold(gold, database).exact_match(predicted)


def strict_match(gold: str, predicted: str, database: Database) -> bool:
    """Equal structure, join keys included, in any SQLite syntax. Raises `BadGold`."""
    return Gold(gold, database).strict_match(predicted)


def same_rows(
    gold: str,
    predicted: str,
    database: Database,
    keep_distinct: bool = True,
    seconds: float = SECONDS,
) -> bool:
    """Execution match; the official setting is `keep_distinct=False`. Raises `BadGold`."""
    try:
        return Gold(gold, database, seconds).same_rows(predicted, keep_distinct)
    except QueryError:
        return False

"""What running a query gives, and the ways in which it fails."""

from dataclasses import dataclass
from typing import Any

from text2sql.errors import Text2SQLError


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    rows: list[tuple[Any, ...]]
    truncated: bool = False  # the query had more rows than the limit


class QueryError(Text2SQLError):
    """The database refused a query, or failed while running it."""


class QueryTimeout(QueryError):
    """A query was interrupted at its time limit."""

    @classmethod
    def after(cls, seconds: float) -> QueryTimeout:
        return cls(f"The query was stopped after {seconds:g} s. Narrow it or allow more time.")

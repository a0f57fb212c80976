"""What the parser says to one question."""

import math
from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal
from typing import Any, NamedTuple

from text2sql.sql import Tree

CONFIDENT = 0.5  # a query with less probability is marked as a guess


class Reading(NamedTuple):
    """One query that a question may mean."""

    sql: str
    confidence: float


@dataclass(frozen=True)
class Answer:
    question: str
    sql: str
    columns: list[str]
    rows: list[tuple[Any, ...]]
    truncated: bool  # the query had more rows than the limit
    confidence: float  # from 0 to 1: the model's probability for this query, less for a doubt
    candidates: list[Reading]  # this query first, then the others that were considered
    warnings: list[str]
    linked: bool  # whether the question names anything in the database
    # What a follow-up builds on.
    tree: Tree | None = field(default=None, repr=False, compare=False)
    origin: str = field(default="", repr=False, compare=False)

    @property
    def confident(self) -> bool:
        return self.confidence >= CONFIDENT

    def to_json(self) -> dict[str, Any]:
        """Plain values only: `json.dumps` takes the result, even with `allow_nan=False`."""
        return {
            "question": self.question,
            "sql": self.sql,
            "columns": self.columns,
            "rows": plain_value(self.rows),
            "truncated": self.truncated,
            "confidence": self.confidence,
            "confident": self.confident,
            "linked": self.linked,
            "warnings": self.warnings,
            "candidates": [candidate._asdict() for candidate in self.candidates],
        }


def plain_value(value: Any) -> Any:
    """A cell as JSON holds it. A number that JSON would change becomes text."""
    match value:
        case None | bool() | int() | str():
            return value
        case float():
            return value if math.isfinite(value) else str(value)
        case Decimal() if value.is_finite():
            if value == int(value):
                return int(value)
            return float(value) if Decimal(str(float(value))) == value else f"{value:f}"
        case bytes() | bytearray() | memoryview():
            return f"\\x{value.hex()}"
        case date() | time():
            return value.isoformat()
        case list() | tuple():
            return list(map(plain_value, value))
        case dict():
            return {str(key): plain_value(each) for key, each in value.items()}
    return str(value)

"""Turns a span of a question into the value that a column stores."""

from dataclasses import dataclass

from text2sql.database.schema import Column
from text2sql.language.words import Word


@dataclass(frozen=True)
class Period:
    """ISO dates; `end` is exclusive."""

    start: str
    end: str


class Literals:
    def __init__(self, questions: tuple[str, ...], words: tuple[Word, ...]) -> None:
        self._questions, self._words = questions, words

    def spans(self, column: Column | None) -> list[tuple[int, int]]:
        return [(word.index, word.index) for word in self._words if word.text.isdecimal()]

    def value(self, first: int, last: int, column: Column | None) -> str | int | float | Period:
        text = self.text(first, last)
        return int(text) if text.isdecimal() else text

    def text(self, first: int, last: int) -> str:
        start, end = self._words[first], self._words[last]
        return self._questions[-1 - start.age][start.start : end.end]

    def truth(self, flag: bool, column: Column) -> str | int | bool:
        return int(flag)

"""What relation families and decoders read: the questions and their database, never any gold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from text2sql.database import Database
from text2sql.database.schema import Schema
from text2sql.language.annotators import Annotator
from text2sql.language.literals import Literals
from text2sql.language.words import Word, tokenize

if TYPE_CHECKING:
    import numpy as np


class Embedder(Protocol):
    """Gives each text a unit vector, `[len(texts), d]`. Hashable, since its results are cached."""

    def __call__(self, texts: Sequence[str], /) -> "np.ndarray": ...


@dataclass(frozen=True, eq=False)
class Example:
    questions: tuple[str, ...]  # the last turns of a dialogue, oldest first
    database: Database
    annotator: Annotator | None = None
    embedder: Embedder | None = None
    synonyms: Any = None

    @property
    def schema(self) -> Schema:
        return self.database.schema

    @cached_property
    def words(self) -> tuple[Word, ...]:
        words: list[Word] = []
        for turn, question in enumerate(self.questions, 1):
            age = len(self.questions) - turn
            for start, end in tokenize(question):
                words.append(Word(len(words), age, question[start:end], start, end))
        return tuple(words)

    @cached_property
    def literals(self) -> Literals:
        return Literals(self.questions, self.words)

    @property
    def linked(self) -> bool:
        """Whether the last question names any table, column or cell."""
        names = {item.label for item in (*self.schema.tables, *self.schema.columns)}
        return any(word.age == 0 and word.text.lower() in names for word in self.words)

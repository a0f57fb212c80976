"""What relation families and decoders read: the questions and their database, never any gold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from text2sql.database import Database, Schema
from text2sql.language.annotators import Annotator
from text2sql.language.cell_matches import vocabulary_of
from text2sql.language.literals import Literals
from text2sql.language.names import Match, name_index
from text2sql.language.reading import Reading
from text2sql.language.similarity import Embedder, neighbours
from text2sql.language.synonyms import Synonyms
from text2sql.language.words import Word, tokenize

__all__ = ["Embedder", "Example"]

_SAME_MEANING = 0.35


@dataclass(frozen=True, eq=False)
class Example:
    questions: tuple[str, ...]  # the last turns of a dialogue, oldest first
    database: Database
    annotator: Annotator | None = None
    embedder: Embedder | None = None
    synonyms: Synonyms | None = None

    @property
    def schema(self) -> Schema:
        return self.database.schema

    @cached_property
    def words(self) -> tuple[Word, ...]:
        last = len(self.questions) - 1
        aged = [
            (last - turn, token)
            for turn, question in enumerate(self.questions)
            for token in tokenize(question)
        ]
        return tuple(Word(index, age, *token) for index, (age, token) in enumerate(aged))

    def turns(self) -> Iterator[tuple[str, tuple[Word, ...]]]:
        """Each question with its own words, oldest first."""
        by_age = {age: tuple(words) for age, words in groupby(self.words, lambda word: word.age)}
        for turn, question in enumerate(self.questions, 1):
            yield question, by_age.get(len(self.questions) - turn, ())

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        """The numbers, dates and cells in each question."""
        cells, vocabulary = self.database.cells, vocabulary_of(self.schema, self.synonyms)
        return tuple(Reading(question, cells, vocabulary) for question in self.questions)

    @cached_property
    def literals(self) -> Literals:
        return Literals(self.readings, self.database)

    @cached_property
    def linked(self) -> bool:
        """Whether the last question names a table, a column or a cell.

        With an embedder, a word close in meaning to a name counts too.
        """
        question = self.questions[-1]
        names = name_index(self.schema, self.synonyms).matches(question)
        if any(each.match is not Match.SIMILAR for each in names) or self.readings[-1].whole_cells:
            return True
        near = neighbours(self.schema, self.embedder, question) if self.embedder else ()
        return any(each.similarity >= _SAME_MEANING for each in near)

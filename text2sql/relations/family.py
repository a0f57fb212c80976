"""What a relation family declares, and the registry of families."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntFlag
from typing import Any

from text2sql.database.schema import Column, Table
from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.language.words import Word
from text2sql.registry import Registry


class Kind(IntFlag):
    """Kinds of node; combine them with `|`."""

    WORD = 1
    TABLE = 2
    COLUMN = 4


WORD, TABLE, COLUMN = Kind.WORD, Kind.TABLE, Kind.COLUMN

Node = Word | Table | Column
End = Node | Sequence[Node]  # an edge between two sequences joins all their pairs at once
Edge = tuple[End, End] | tuple[End, End, str]  # the label is optional where there is only one
Finder = Callable[[Example], Iterable[Edge]]


@dataclass(frozen=True)
class Label:
    """One label. Each edge also gives the reverse pair the `inverse` label."""

    name: str
    source: Kind
    target: Kind
    inverse: str | None = None  # default: "<name>_inverse"; the label's own name if symmetric
    local: bool = False  # local edges carry a state of their own in LGESQL
    default: bool = False  # held by every pair of these kinds that the family gives no other label

    @property
    def mirror(self) -> Label:
        inverse = self.inverse or f"{self.name}_inverse"
        return replace(
            self, name=inverse, source=self.target, target=self.source, inverse=self.name
        )


@dataclass(frozen=True)
class Family:
    """Gives a pair of nodes at most one label.

    Of several edges the first one yielded wins, and one between nodes beats one between sequences.
    """

    name: str
    labels: tuple[Label, ...]  # inverses included
    find: Finder
    link: bool = False  # evidence that a word names a schema item; fades with the word's age
    schema_only: bool = False  # reads `example.schema` alone, so it runs once per database
    needs: tuple[str, ...] = ()  # which of `example.annotator` and `example.embedder` it uses


class Relations(Registry[Family]):
    def register(
        self,
        name: str,
        *,
        source: Kind | None = None,
        target: Kind | None = None,
        symmetric: bool = False,
        local: bool = False,
        labels: Sequence[Label] = (),
        link: bool = False,
        schema_only: bool = False,
        needs: Sequence[str] = (),
    ) -> Callable[[Any], Any]:
        """Register a function that yields edges: of one label, or of several `labels`."""
        if source and target:
            labels = [Label(name, source, target, name if symmetric else None, local)]
        if not labels:
            raise Text2SQLError(f"The relation '{name}' needs `source` and `target`, or `labels`.")
        mirrors = [label.mirror for label in labels if label.inverse != label.name]

        def decorate(find: Finder) -> Finder:
            self.add(name, Family(name, (*labels, *mirrors), find, link, schema_only, tuple(needs)))
            return find

        return decorate


BUILT_IN = ("position", "schema", "name_link", "value_link", "semantic_link", "syntax", "turns")
relations = Relations("relation", tuple(f"text2sql.relations.{name}" for name in BUILT_IN))

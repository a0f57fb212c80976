"""The one graph builder that every encoder shares."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from text2sql.database import Database, Schema
from text2sql.graph.cache import Cache, digest, source_digest
from text2sql.graph.edges import Edges, find_edges
from text2sql.graph.graph import Graph
from text2sql.graph.labels import LabelSet
from text2sql.graph.narrowing import MAX_COLUMNS, narrow
from text2sql.language.annotators import Annotator
from text2sql.language.example import Embedder, Example
from text2sql.relations import Family

TURN_WINDOW = 5
SHARED_SOURCES = ("database", "language", "graph/builder.py", "graph/edges.py")


@dataclass(frozen=True, slots=True)
class PackedGraph:
    """The graph of a whole schema, compressed."""

    questions: tuple[str, ...]
    schema: Schema
    words: np.ndarray
    matrices: tuple[bytes, ...]
    label_set: LabelSet

    def unpack(self) -> Graph:
        tables, columns = self.schema.tables, self.schema.columns
        size = len(self.words) + len(tables) + len(columns)
        flat = np.frombuffer(b"".join(map(zlib.decompress, self.matrices)), np.uint8)
        labels = flat.reshape(len(self.matrices), size, size)
        return Graph(
            self.questions, self.words, tables, columns, np.arange(size), labels, self.label_set
        )


@dataclass
class GraphBuilder:
    label_set: LabelSet
    annotator: Annotator | None = None
    embedder: Embedder | None = None
    # What tells one "annotator" or "embedder" from another, for the keys of the cache.
    settings: dict[str, Any] = field(default_factory=dict)
    _schema_edges: WeakKeyDictionary[Schema, dict[str, Edges]] = field(
        default_factory=WeakKeyDictionary
    )

    def example(
        self, questions: Sequence[str], database: Database, synonyms: Any = None
    ) -> Example:
        window = tuple(questions[-TURN_WINDOW:])
        return Example(window, database, self.annotator, self.embedder, synonyms)

    def build(
        self, example: Example, cache: Cache | None = None, keep: Sequence[Any] = ()
    ) -> Graph:
        """A very large schema is narrowed to its likeliest part, and the items in `keep`."""
        schema = example.schema
        is_large = len(schema.columns) > MAX_COLUMNS
        if cache and not is_large:
            return self.pack(example, cache).unpack()
        families = self.label_set.families
        edges = [self._edges(family, example) for family in families]
        tables, columns = schema.tables, schema.columns
        if is_large:
            tables, columns = narrow(example, keep)
        items = [*(t.index for t in tables), *(len(schema.tables) + c.index for c in columns)]
        words = _word_table(example)
        origin = np.array([*range(len(words)), *(len(words) + item for item in items)], np.int64)
        labels = np.zeros((len(families), len(origin), len(origin)), np.uint8)
        for number, found in enumerate(edges):
            labels[number] = self._matrix(number, found, example, origin)
        return Graph(example.questions, words, tables, columns, origin, labels, self.label_set)

    def pack(self, example: Example, cache: Cache) -> PackedGraph:
        """Each family is cached on its own, so encoders share those that they have in common."""
        content = example_digest(example)

        def compute(number: int, family: Family) -> bytes:
            size = len(example.words) + len(example.schema.tables) + len(example.schema.columns)
            edges = self._edges(family, example)
            return self._matrix(number, edges, example, np.arange(size)).tobytes()

        matrices = tuple(
            cache.packed(content + self._family_digest(family), partial(compute, number, family))
            for number, family in enumerate(self.label_set.families)
        )
        packed_words = cache.packed(content, lambda: _word_table(example).tobytes())
        words = np.frombuffer(zlib.decompress(packed_words), np.int32).reshape(-1, 3)
        return PackedGraph(example.questions, example.schema, words, matrices, self.label_set)

    def _family_digest(self, family: Family) -> bytes:
        settings = [self.settings.get(tool) for tool in family.needs]
        return digest(family.name, source_digest("relations/family.py", family.find), settings)[:6]

    def _edges(self, family: Family, example: Example) -> Edges:
        if not family.schema_only:
            return find_edges(family, example)
        known = self._schema_edges.setdefault(example.schema, {})
        if family.name not in known:
            known[family.name] = find_edges(family, example)
        return known[family.name]

    def _matrix(
        self, number: int, edges: Edges, example: Example, origin: np.ndarray
    ) -> np.ndarray:
        words, tables = len(example.words), len(example.schema.tables)
        position = np.full(words + tables + len(example.schema.columns), -1)
        position[origin - words] = np.arange(len(origin))  # words wrap to the end, as in `Edges`
        kinds = np.searchsorted([words, words + tables], origin, side="right")
        matrix = self.label_set.defaults[number][kinds].take(kinds, 1)
        edges.paint(matrix, position)
        return matrix


def example_digest(example: Example) -> bytes:
    shared = source_digest(*SHARED_SOURCES)
    return digest(shared, example.questions, example.database.fingerprint, example.synonyms)


def _word_table(example: Example) -> np.ndarray:
    return np.array([(w.age, w.start, w.end) for w in example.words], np.int32).reshape(-1, 3)

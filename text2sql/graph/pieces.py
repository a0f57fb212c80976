"""Lays a graph out as the word pieces that a language model reads."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from text2sql.database import Column, Table
from text2sql.graph.graph import Graph
from text2sql.language.script import plain_script

Piece = tuple[int, tuple[int, ...]]  # its id, and the nodes that it spells


class Window(NamedTuple):
    pieces: list[Piece]
    second_segment: int  # where the schema starts


class Layout:
    """`question [SEP] table name type column ...`, newest question first.

    A long schema is split into windows that each repeat the questions. Special tokens come from
    the tokeniser's own template, so any tokeniser family works.
    """

    def __init__(self, tokenizer: Tokenizer, window: int) -> None:
        self._tokenizer = tokenizer
        self._window = window
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # a user's "[SEP]" stays text
        probe = tokenizer.encode("a", "a")
        first, second = (probe.sequence_ids.index(number) for number in (0, 1))
        specials = [
            (position, (piece, ()))
            for position, piece in enumerate(probe.ids)
            if probe.sequence_ids[position] is None
        ]
        self._opening: list[Piece] = [piece for at, piece in specials if at < first]
        self._separator: list[Piece] = [piece for at, piece in specials if first < at < second]
        self._ending: list[Piece] = [piece for at, piece in specials if at > second]
        self.second_segment_id = probe.type_ids[second]
        self._name_ids = lru_cache(100_000)(self._encode_name)
        self._question_pieces = lru_cache(100_000)(self._encode_question)

    def windows(self, graph: Graph) -> list[Window]:
        asked = self._questions(graph)
        repeated = self._window // 2
        head = [*self._opening, *asked[:repeated], *self._separator]
        room = self._window - len(head) - len(self._ending)
        # What does not fit of a very long dialogue is read once, like a table.
        bodies: list[list[Piece]] = [[]]
        for unit in (asked[repeated:], *self._tables(graph)):
            for start in range(0, len(unit), room):
                part = unit[start : start + room]
                if len(bodies[-1]) + len(part) > room:
                    bodies.append([])
                bodies[-1] += part
        return [Window([*head, *body, *self._ending], len(head)) for body in bodies]

    def length(self, questions: Sequence[str], items: Sequence[Table | Column]) -> int:
        """The number of pieces, less the special ones."""
        asked = sum(len(self._question_pieces(question)[0]) for question in questions)
        return asked + sum(len(self._item_ids(item)) for item in items)

    def _item_ids(self, item: Table | Column) -> list[int]:
        return self._name_ids("table" if isinstance(item, Table) else item.type, item.label)

    def _questions(self, graph: Graph) -> list[Piece]:
        pieces: list[Piece] = []
        for age, question in enumerate(reversed(graph.questions)):
            nodes = np.flatnonzero(graph.words[:, 0] == age)
            ids, offsets = self._question_pieces(question)
            # A piece spells every word that it overlaps.
            firsts = np.searchsorted(graph.words[nodes, 2], offsets[:, 0], side="right").tolist()
            ends = np.searchsorted(graph.words[nodes, 1], offsets[:, 1]).tolist()
            numbers = tuple(nodes.tolist())
            pieces += self._separator[:1] if age else []
            pieces += [(i, numbers[a:b]) for i, a, b in zip(ids, firsts, ends, strict=True)]
        return pieces

    def _tables(self, graph: Graph) -> list[list[Piece]]:
        units: dict[Table, list[Piece]] = {}
        for node, table in enumerate(graph.tables, start=len(graph.words)):
            units[table] = [(piece, (node,)) for piece in self._item_ids(table)]
        for node, column in enumerate(graph.columns, start=len(graph.words) + len(graph.tables)):
            units[column.table] += [(piece, (node,)) for piece in self._item_ids(column)]
        return list(units.values())

    def _encode_name(self, kind: str, label: str) -> list[int]:
        kind = "flag" if kind == "boolean" else kind  # one piece rather than three
        text = f" {kind} {plain_script(label)}"
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _encode_question(self, question: str) -> tuple[list[int], np.ndarray]:
        encoding = self._tokenizer.encode(plain_script(question), add_special_tokens=False)
        return encoding.ids, np.array(encoding.offsets, np.int32).reshape(-1, 2)

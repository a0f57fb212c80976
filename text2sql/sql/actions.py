"""The action space that every decoder shares: the rules, then words, tables and columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from text2sql.database import Column, Table
from text2sql.language.example import Example
from text2sql.language.words import Word
from text2sql.sql.grammar import (
    GRAMMAR,
    POINTERS,
    RULE_IDS,
    RULES,
    InexpressibleError,
    Target,
    Tree,
)
from text2sql.sql.joins import bridges, keys_to
from text2sql.sql.literals import MAX_SPAN_WORDS, Span, likely_spans
from text2sql.sql.state import CLAUSES, MAX_ACTIONS, Slot, State

TREE_REACH = 5
SYMBOL_IDS = {symbol: index for index, symbol in enumerate(GRAMMAR)}


class Mark(IntEnum):
    """What the grammar knows of each action at one step. Decoders learn what a mark is worth."""

    ILLEGAL = 0
    LEGAL = 1
    # A column of a table in use; a table on the way to a needed one; a likely value, used before.
    RELATED = 2
    # A column used before; a table that FROM still needs; a likely value.
    SUGGESTED = 3


class Frontier(NamedTuple):
    """Where in the tree a step stands: the decoder's input, besides the previous action."""

    symbol: int
    clause: int
    parent_rule: int
    depth: int  # of query nesting
    parent_step: int  # the step that chose the nearest ancestor; -1 if none did


@dataclass
class Step:
    """A choice between two or more actions. Forced actions are taken without a step."""

    state: State
    marks: np.ndarray  # [actions], of Mark
    slots: dict[str, Slot]  # by legal rule
    chosen_at: tuple[int, ...]  # for each action so far, its step, or its parent's if forced
    lineages: tuple[int, ...]  # for each step up to this one, a bit for itself and each ancestor

    @property
    def number(self) -> int:
        return len(self.lineages) - 1

    @property
    def tree_distances(self) -> list[int]:
        """A label for each step up to this one: both distances to their lowest common ancestor."""
        own = self.lineages[-1]
        return [
            min((own & ~other).bit_count(), TREE_REACH - 1) * TREE_REACH
            + min((other & ~own).bit_count(), TREE_REACH - 1)
            for other in self.lineages
        ]

    @property
    def done(self) -> bool:
        return self.state.slot is None

    @property
    def frontier(self) -> Frontier:
        slot = self.state.slot
        assert slot is not None
        return Frontier(
            SYMBOL_IDS[slot.field.symbol],
            CLAUSES.index(slot.clause),
            RULE_IDS[self.state.actions[slot.parent].rule],
            self.state.block.depth,
            self.chosen_at[slot.parent],
        )


class ActionSpace:
    """Numbers the actions of one example, and walks the grammar one choice at a time."""

    def __init__(self, example: Example) -> None:
        self.example = example
        self.schema = schema = example.schema
        self.targets: tuple[Target, ...] = (*example.words, *schema.tables, *schema.columns)
        self.size = len(RULES) + len(self.targets)
        tables = len(RULES) + len(example.words)
        self._offsets = {Word: len(RULES), Table: tables, Column: tables + len(schema.tables)}
        self._spans: dict[tuple[Column | None, bool], list[Span]] = {}

    def number(self, rule: str, target: Target | None) -> int:
        return RULE_IDS[rule] if target is None else self._offsets[type(target)] + target.index

    def start(self) -> Step:
        return self._settle(State(), (), ())

    def advance(self, step: Step, action: int) -> Step:
        state = self._apply(step.state, step.slots, action)
        return self._settle(state, (*step.chosen_at, step.number), step.lineages)

    def follow(self, tree: Tree) -> Iterator[tuple[Step, int]]:
        """The steps that write `tree`, each with its action; the last leads to a finished step."""
        nodes = list(tree.walk())
        if len(nodes) > MAX_ACTIONS:
            raise InexpressibleError(f"it needs more than {MAX_ACTIONS} actions")
        step = self.start()
        while not step.done:
            node = nodes[min(len(step.state.actions), len(nodes) - 1)]
            action = self.number(node.rule, node.target)
            if node.rule == "unknown" and "one" in step.slots:
                step.slots["unknown"] = step.slots["one"]
            elif node.rule not in step.slots or not step.marks[action]:
                raise InexpressibleError(f"'{node.rule}' is not legal where it stands")
            yield step, action
            step = self.advance(step, action)
        if [action[:2] for action in step.state.actions] != [(n.rule, n.target) for n in nodes]:
            raise InexpressibleError("its clauses do not fit together")

    def _apply(self, state: State, slots: dict[str, Slot], action: int) -> State:
        if action < len(RULES):
            return state.apply(RULES[action], slots[RULES[action]])
        target = self.targets[action - len(RULES)]
        rule = next(rule for rule in slots if POINTERS.get(rule) is type(target))
        return state.apply(rule, slots[rule], target)

    def _settle(self, state: State, chosen_at: tuple[int, ...], lineages: tuple[int, ...]) -> Step:
        while True:
            slots = dict(state.options())
            marks = np.zeros(self.size, np.uint8)
            for rule, slot in slots.items():
                if rule in POINTERS:
                    self._mark_targets(rule, slot, state, marks[self._offsets[POINTERS[rule]] :])
                else:
                    marks[RULE_IDS[rule]] = Mark.LEGAL
            # A value is always a step, since gold may hold one that nothing can reach.
            if np.count_nonzero(marks) != 1 or "one" in slots:
                parent = chosen_at[state.slot.parent] if state.slot else -1
                lineage = (lineages[parent] if parent >= 0 else 0) | 1 << len(lineages)
                return Step(state, marks, slots, chosen_at, (*lineages, lineage))
            state = self._apply(state, slots, int(marks.argmax()))
            parent = state.actions[-1].parent
            chosen_at += (chosen_at[parent] if parent >= 0 else -1,)

    def _mark_targets(self, rule: str, slot: Slot, state: State, marks: np.ndarray) -> None:
        block = state.block
        if rule == "column":
            self._mark_columns(slot, state, marks)
        elif rule == "key":
            keys = keys_to(self.schema, block.joined[:-1], block.joined[-1])
            marks[[column.index for column in keys]] = Mark.LEGAL
        elif POINTERS[rule] is Table:
            self._mark_tables(rule, state, marks)
        else:
            self._mark_words(rule, slot, state, marks)

    def _mark_columns(self, slot: Slot, state: State, marks: np.ndarray) -> None:
        block = state.block
        if slot.clause == "sort" and block.outputs is not None:
            marks[[column.index for column in block.items if column]] = Mark.SUGGESTED
            return
        if block.source is not None:
            marks[[column.index for column in block.source]] = Mark.RELATED
            return
        if slot.clause == "on":
            for table in block.joined:
                if block.joined.count(table) > state.instance:
                    is_new = table is block.joined[-1]
                    marks[self._columns_of[table]] = Mark.RELATED if is_new else Mark.LEGAL
            return
        marks[:] = Mark.LEGAL
        for table, _ in block.needed:
            marks[self._columns_of[table]] = Mark.RELATED
        for action in state.actions:
            if action.rule == "column" and action.target:
                marks[action.target.index] = Mark.SUGGESTED

    def _mark_tables(self, rule: str, state: State, marks: np.ndarray) -> None:
        joined, missing = state.block.joined, state.block.missing
        candidates = list(self.schema.tables)
        if rule == "join":
            near = {other for table in joined for other in self.schema.neighbours[table]}
            candidates = [table for table in near if keys_to(self.schema, joined, table)]
        if state.closing and missing:
            candidates = [table for table in candidates if table in missing]
        on_the_way = bridges(self.schema, joined or missing[:1], missing)
        for table in candidates:
            related = Mark.RELATED if table in on_the_way else Mark.LEGAL
            marks[table.index] = Mark.SUGGESTED if table in missing else related

    def _mark_words(self, rule: str, slot: Slot, state: State, marks: np.ndarray) -> None:
        words = self.example.words
        subject, is_limit = state.subject(slot), slot.clause == "limit"
        if (subject, is_limit) not in self._spans:
            self._spans[subject, is_limit] = likely_spans(self.example, subject, is_limit)
        spans = self._spans[subject, is_limit]
        others = Mark.ILLEGAL if is_limit else Mark.LEGAL
        if rule == "last_word":
            first = state.actions[-1].target
            assert isinstance(first, Word)
            reach = words[first.index : first.index + MAX_SPAN_WORDS]
            marks[[word.index for word in reach if word.age == first.age]] = others
            marks[[end for start, end in spans if start == first.index]] = Mark.SUGGESTED
            return
        marks[: len(words)] = others
        used = {action.target for action in state.actions if action.rule == "span"}
        for start, _ in spans:
            marks[start] = Mark.RELATED if words[start] in used else Mark.SUGGESTED

    @cached_property
    def _columns_of(self) -> dict[Table, np.ndarray]:
        return {
            table: np.array([column.index for column in columns], np.intp)
            for table, columns in self.schema.columns_of.items()
        }

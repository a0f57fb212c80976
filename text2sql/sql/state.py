"""A partly written tree, and the rules that may continue it.

States are immutable and share their history, so a beam branches at no cost.
"""

from collections.abc import Iterator
from typing import NamedTuple

from text2sql.database import Column, Table
from text2sql.sql.grammar import (
    AGGREGATES,
    ARITHMETIC,
    DATE_PARTS,
    FIELDS,
    GRAMMAR,
    PATTERNS,
    SET_OPERATIONS,
    TRUTHS,
    Field,
    Target,
    Tree,
)

MAX_ACTIONS = 160  # past this, only actions that bring the query to an end are legal
MAX_QUERY_DEPTH = 4
MAX_INSTANCES = 3  # of one table in one FROM

CLAUSES = ("select", "where", "group", "having", "sort", "limit", "on")
CLAUSE_OF = {rule: rule for rule in CLAUSES} | {"asc": "sort", "desc": "sort", "join_on": "on"}
AGGREGATING = frozenset({*AGGREGATES, "count_rows"})
NESTING = frozenset({"from_query", "subquery", "in", "not_in"})
GROWING = NESTING | {*SET_OPERATIONS, *ARITHMETIC, "another", "bracket", "cross_join", "left"}


class Slot(NamedTuple):
    """A field that waits to be filled, on a linked stack."""

    field: Field
    parent: int  # index of the action that opened it
    clause: str
    in_aggregate: bool
    below: Slot | None


class Block(NamedTuple):
    """What one SELECT has said so far."""

    outer: Block | None = None
    depth: int = 0
    is_source: bool = False  # it stands in the outer block's FROM
    width: int | None = None  # the number of items that it must have
    items: tuple[Column | None, ...] = ()  # None where the item is not a plain column
    outputs: tuple[Column, ...] | None = None  # of the first branch, in a later one
    source: tuple[Column, ...] | None = None  # the columns of the subquery that it reads
    said: frozenset[str] = frozenset()  # the rules used
    needed: tuple[tuple[Table, int], ...] = ()  # the table instances that its columns name
    joined: tuple[Table, ...] = ()

    @property
    def missing(self) -> list[Table]:
        return [table for table, instance in self.needed if self.joined.count(table) <= instance]

    @property
    def result_columns(self) -> tuple[Column, ...]:
        """The columns that an outer block can name without ambiguity."""
        if self.outputs is not None:
            return self.outputs
        columns = [item for item in self.items if item]
        names = [column.name.lower() for column in columns]
        return tuple(column for column in columns if names.count(column.name.lower()) == 1)


class Action(NamedTuple):
    rule: str
    target: Target | None
    parent: int


class State(NamedTuple):
    slot: Slot | None = Slot(Field("query", False, False), -1, "select", False, None)
    block: Block = Block()
    actions: tuple[Action, ...] = ()
    instance: int = 0  # of the table of the next column

    @property
    def closing(self) -> bool:
        return len(self.actions) >= MAX_ACTIONS

    def options(self) -> Iterator[tuple[str, Slot]]:
        """Each legal rule, with the slot that it would fill."""
        slot = self.slot
        while slot:
            required = self._is_required(slot.field)
            if required or not (self.closing or self._is_barred(slot.field.symbol)):
                banned = self._banned(slot)
                yield from ((r, slot) for r in GRAMMAR[slot.field.symbol] if r not in banned)
            if required:
                return
            slot = slot.below

    def apply(self, rule: str, slot: Slot, target: Target | None = None) -> State:
        top = slot if slot.field.repeats else slot.below
        clause = CLAUSE_OF.get(rule, slot.clause)
        in_aggregate = rule != "select" and (slot.in_aggregate or rule in AGGREGATES)
        for field in reversed(FIELDS[rule]):
            top = Slot(field, len(self.actions), clause, in_aggregate, top)
        return State(
            top,
            self._next_block(rule, slot, target),
            (*self.actions, Action(rule, target, slot.parent)),
            self.instance + 1 if rule == "another" else 0,
        )

    def tree(self) -> Tree:
        nodes = [Tree(action.rule, target=action.target) for action in self.actions]
        for node, action in zip(nodes[1:], self.actions[1:], strict=True):
            nodes[action.parent].children.append(node)
        return nodes[0]

    def subject(self, slot: Slot) -> Column | None:
        """The column that a value in this slot is compared with."""
        at = slot.parent
        while self.actions[at].rule in ("span", *PATTERNS):
            at = self.actions[at].parent
        for action in self.actions[at + 1 :]:
            if action.rule not in ("min", "max", "distinct", "another"):
                return action.target if isinstance(action.target, Column) else None
        return None

    def _is_required(self, field: Field) -> bool:
        block = self.block
        match field.symbol:
            case "item" if block.width is not None:
                return len(block.items) < block.width
            case "from":
                return block.source is None
            case "join":
                return bool(block.missing)
        return not field.optional

    def _is_barred(self, symbol: str) -> bool:
        block = self.block
        match symbol:
            case "item":
                return block.width is not None or block.source == ()
            case "from" | "join" if block.source is not None:
                return True
            case "sort" if block.outputs is not None:
                return not any(block.items)
            case "where" | "group" | "sort":
                return block.source == ()
            case "having":
                return "group" not in block.said
        return False

    def _banned(self, slot: Slot) -> set[str]:
        block = self.block
        banned = {"unknown"}
        if self.closing:
            banned |= GROWING
        if block.depth >= MAX_QUERY_DEPTH or slot.clause == "on":
            banned |= NESTING
        summarises = "group" in block.said or not AGGREGATING.isdisjoint(block.said)
        if (
            slot.in_aggregate
            or slot.clause in ("where", "group", "on")
            or (slot.clause == "sort" and not summarises)
        ):
            banned |= AGGREGATING
        if slot.clause == "sort" and block.outputs is not None:
            # After a set operation, SQLite sorts only by what is selected.
            banned |= GRAMMAR["expression"].keys() - {"column"}
        if block.width is not None:
            banned |= {"star", "from_query"} if block.width > 1 else {"star"}
        if block.source == ():
            banned |= {"column", *AGGREGATES, *ARITHMETIC, *DATE_PARTS}
        if block.source is not None or not self._has_another_instance(slot):
            banned.add("another")
        if not block.said.isdisjoint(("asc", "desc", "limit")):
            banned.update(SET_OPERATIONS)  # SQLite sorts and cuts only after the last branch
        if slot.field.symbol in ("operand", "value") and self.subject(slot) is None:
            banned.update(TRUTHS)
        return banned

    def _has_another_instance(self, slot: Slot) -> bool:
        if slot.clause != "on":
            return self.instance + 1 < MAX_INSTANCES
        joined = self.block.joined
        return any(joined.count(table) > self.instance + 1 for table in joined)

    def _next_block(self, rule: str, slot: Slot, target: Target | None) -> Block:
        block = self.block
        if rule == "select":
            opener = self.actions[slot.parent].rule if self.actions else None
            if opener in NESTING:
                is_source = opener == "from_query"
                return Block(block, block.depth + 1, is_source, None if is_source else 1)
            return block
        if rule in SET_OPERATIONS:
            # How wide a star is depends on FROM, so the database has to judge those branches.
            width = None if "star" in block.said else len(block.items)
            return Block(
                block.outer, block.depth, block.is_source, width, outputs=block.result_columns
            )
        if rule == "end" and block.outer:
            outer = block.outer
            return outer._replace(source=block.result_columns) if block.is_source else outer
        items, needed, joined = block.items, block.needed, block.joined
        if slot.field.symbol == "item":
            items += (target if isinstance(target, Column) else None,)
        if isinstance(target, Table):
            joined += (target,)
        elif rule == "column" and isinstance(target, Column) and block.source is None:
            needed += ((target.table, self.instance),)
        return block._replace(items=items, said=block.said | {rule}, needed=needed, joined=joined)

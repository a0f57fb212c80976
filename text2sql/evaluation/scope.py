"""What the names in one SELECT stand for."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sqlglot import exp

from text2sql.database import Schema
from text2sql.evaluation.text import Unreadable


@dataclass(eq=False)
class Source:
    """One use of a table or subquery in FROM."""

    name: str
    columns: dict[str, str]  # lower-case name -> what it is, free of any alias
    alias: str = ""
    label: str = ""  # the name, marked to tell this use from the others in sight

    def column(self, name: str) -> str:
        return f"{self.label}.{self.columns[name.lower()]}"


@dataclass
class Scope:
    schema: Schema
    numberings: int  # how many numberings of repeated tables may still be tried
    outer: Scope | None = None
    named: dict[str, Source] = field(default_factory=dict)  # by WITH
    sources: list[Source] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)  # of result columns
    joined: list[set[str]] = field(default_factory=list)  # columns that inner joins make equal
    read: list[str] = field(default_factory=list)  # every column resolved so far
    compound: bool = False

    def child(self, sources: list[Source], numberings_tried: int) -> Scope:
        left = max(self.numberings // numberings_tried, 1)
        return Scope(self.schema, left, outer=self, named=self.named, sources=sources)

    def naming(self, name: str, source: Source) -> Scope:
        return replace(self, named={**self.named, name.lower(): source})

    def table(self, name: str) -> Source:
        if not (table := self.schema.table(name)):
            raise Unreadable(f"no such table: {name}")
        names = [column.name.lower() for column in self.schema.columns_of[table]]
        return Source(table.name.lower(), {name: name for name in names})

    def uses_of(self, name: str) -> int:
        here = sum(source.name == name for source in self.sources)
        return here + (self.outer.uses_of(name) if self.outer else 0)

    def owner(self, column: exp.Column) -> Source | None:
        """The source in this SELECT's own FROM that has the column."""
        qualifier, name = column.table.lower(), column.name.lower()
        for source in self.sources:
            if qualifier in ("", source.alias) and name in source.columns:
                return source
        return None

    def resolve(self, column: exp.Column) -> str | None:
        """The column's canonical name, or None for a string in double quotes, as SQLite has it."""
        qualifier = column.table.lower()
        if column.is_star:
            labels = [source.label for source in self.sources if source.alias == qualifier]
            return "*" if len(self.sources) == len(labels) else f"{''.join(labels)}.*"
        if source := self.owner(column):
            name = source.column(column.name)
            self.read.append(next((min(group) for group in self.joined if name in group), name))
            return self.read[-1]
        if not qualifier and column.name.lower() in self.aliases:
            return self.aliases[column.name.lower()]
        if self.outer:
            return self.outer.resolve(column)
        if not qualifier and column.this.args.get("quoted"):
            return None
        raise Unreadable(f"no such column: {column.sql()}")

    def namesakes(self, source: Source, names: Iterable[str]) -> list[tuple[str, str]]:
        """Pair columns of a source with those of the same name before it, as USING does."""
        earlier = self.sources[: self.sources.index(source)]
        owners = {name: other for other in reversed(earlier) for name in other.columns}
        return [
            (owners[name].column(name), source.column(name))
            for name in names
            if name in owners and name in source.columns
        ]

    def equate(self, left: str, right: str) -> None:
        touched = [group for group in self.joined if left in group or right in group]
        self.joined = [group for group in self.joined if group not in touched]
        self.joined.append({left, right}.union(*touched))

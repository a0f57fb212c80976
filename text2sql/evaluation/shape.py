"""Strict match: a canonical form of sqlglot's tree, by one set of rules at every depth.

Two queries match when their forms are equal. As in exact match, values are left to execution.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import permutations, product
from math import factorial, prod
from typing import Any

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.tokens import TokenType

from text2sql.database import Schema
from text2sql.evaluation.scope import Scope, Source
from text2sql.evaluation.text import Unreadable, close_operators, tokenize
from text2sql.sql_tokens import parse_tokens

_VALUE = "?"
_MAX_NUMBERINGS = 120  # of a table's repeated uses, over all the levels of one nest of SELECTs
_OPENERS = {TokenType.SELECT, TokenType.WITH, TokenType.L_PAREN}
_MIRRORED = {"gt": "lt", "gte": "lte"}


@dataclass
class Shape:
    """A query's canonical form, and the facets that say where two forms differ."""

    form: str = ""
    outputs: list[tuple[str, str]] = field(default_factory=list)  # name and form of each column
    columns: set[str] = field(default_factory=set)  # those that the result is made of
    tables: set[str] = field(default_factory=set)  # this and the rest: at any depth
    joins: set[str] = field(default_factory=set)
    filters: set[str] = field(default_factory=set)
    values: list[str] = field(default_factory=list)

    def absorb(self, inner: Shape) -> Shape:
        self.tables |= inner.tables
        self.joins |= inner.joins
        self.filters |= inner.filters
        self.values += inner.values
        return inner


def shape_of(sql: str, schema: Schema) -> Shape:
    """Raises `Unreadable` for anything but a query over the schema's names."""
    sql = close_operators(sql)
    tokens = tokenize(sql)
    if tokens[0].token_type not in _OPENERS:
        raise Unreadable("it does not start with SELECT")
    try:
        tree = parse_tokens(tokens, sql)[0]
        return _query(tree, Scope(schema, numberings=_MAX_NUMBERINGS))
    except SqlglotError as error:
        raise Unreadable(str(error).splitlines()[0].rstrip(".")) from None
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None


def _query(node: Any, outer: Scope) -> Shape:
    while isinstance(node, exp.Subquery | exp.Paren):
        node = node.this
    if not isinstance(node, exp.Select | exp.SetOperation):
        raise Unreadable("it holds something other than a table or SELECT where one belongs")
    inner = Shape()  # gathers the facets of WITH, and of subqueries in FROM
    for named in node.ctes:
        # A recursive query reads itself under its declared column names.
        itself = Source("recursion", {n.lower(): str(at) for at, n in enumerate(_names(named))})
        defined = inner.absorb(_query(named.this, outer.naming(named.alias, itself)))
        outer = outer.naming(named.alias, _derived(defined, _names(named)))
    shape = _select(node, outer, inner) if isinstance(node, exp.Select) else _compound(node, outer)
    shape.absorb(inner)
    return shape


def _names(named: exp.CTE) -> list[str]:
    own = named.this.named_selects if isinstance(named.this, exp.Query) else []
    return named.alias_column_names or own


def _derived(shape: Shape, names: Iterable[str]) -> Source:
    # Digests keep a form short however often one subquery reads another.
    columns = zip(names, shape.outputs, strict=False)
    return Source(_digest(shape.form), {name.lower(): _digest(form) for name, (_, form) in columns})


def _digest(form: str) -> str:
    return blake2b(form.encode(errors="replace"), digest_size=8).hexdigest()


def _compound(node: exp.SetOperation, outer: Scope) -> Shape:
    def operands(part: Any) -> list[Any]:
        same = type(part) is type(node) and part.args.get("distinct") == node.args.get("distinct")
        return [*operands(part.this), part.expression] if same else [part]

    shape = Shape()
    parts = [shape.absorb(_query(part, outer)) for part in operands(node)]
    shape.outputs = parts[0].outputs
    shape.columns = {column for part in parts for column in part.columns}
    forms = [part.form for part in parts]
    if not isinstance(node, exp.Except):
        forms.sort()
    # The ORDER BY of a compound may name the columns of any operand, whatever their table.
    names = {name: form for part in reversed(parts) for name, form in part.outputs}
    for key in _order(node):
        names.setdefault(key.this.name.lower(), key.this.sql().lower())
    tail = _Clauses(replace(outer, aliases=names, compound=True), shape).tail(node)
    shape.form = f"{node.key} {bool(node.args.get('distinct'))}({'; '.join(forms)}) {tail}"
    return shape


def _select(node: exp.Select, outer: Scope, inner: Shape) -> Shape:
    """Number the repeated uses of a table in every way, and keep the least form."""
    if not node.expressions:
        raise Unreadable("SELECT has no columns")
    if _joins(node) and not node.args.get("from_"):
        raise Unreadable("JOIN has no FROM")
    entries = [part.this for part in (node.args.get("from_"), *_joins(node)) if part]
    sources = [_source(entry, outer, inner) for entry in entries]
    uses = defaultdict(list)
    for source in sources:
        uses[source.name].append(source)
    ways = prod(factorial(len(group)) for group in uses.values())
    numberings: Iterable[Iterable[Iterable[Source]]] = [uses.values()]
    if ways <= outer.numberings:
        numberings = product(*map(permutations, uses.values()))

    def shapes() -> Iterator[Shape]:
        for numbering in numberings:
            for group in numbering:
                for number, source in enumerate(group):
                    source.label = source.name + "'" * (outer.uses_of(source.name) + number)
            yield _Clauses(outer.child(sources, ways), Shape()).select(node)

    return min(shapes(), key=lambda shape: shape.form)


def _joins(node: exp.Select) -> list[exp.Join]:
    return node.args.get("joins") or []


def _order(node: exp.Query) -> list[exp.Ordered]:
    return node.args["order"].expressions if node.args.get("order") else []


def _source(entry: Any, outer: Scope, inner: Shape) -> Source:
    if not isinstance(entry, exp.Table):
        shape = inner.absorb(_query(entry, outer))
        source = _derived(shape, [name for name, _ in shape.outputs])
    elif entry.name.lower() in outer.named:
        source = outer.named[entry.name.lower()]
    else:
        source = outer.table(entry.name)
        inner.tables.add(source.name)
    return replace(source, alias=entry.alias_or_name.lower())


class _Clauses:
    """Writes the clauses of one SELECT into its shape."""

    def __init__(self, scope: Scope, shape: Shape) -> None:
        self.scope, self.shape = scope, shape

    def select(self, node: exp.Select) -> Shape:
        scope, shape = self.scope, self.shape
        conditions, outer_joins = self.join(node)
        joins = [*sorted("=".join(sorted(group)) for group in scope.joined), *outer_joins]
        for item in node.expressions:
            shape.outputs.append((item.output_name.lower(), self.form(item)))
        shape.columns = set(scope.read)
        items = sorted(form for _, form in shape.outputs)
        scope.aliases = {
            name: form
            for item, (name, form) in zip(node.expressions, shape.outputs, strict=True)
            if isinstance(item, exp.Alias)
        }
        filters = sorted(map(self.form, conditions))
        group = node.args.get("group")
        parts = (
            "distinct" if node.args.get("distinct") else "all",
            items,
            sorted(source.label for source in scope.sources),
            joins,
            filters,
            sorted(map(self.key, group.expressions if group else ())),
            self.form(node.args.get("having")),
            self.form(node.args.get("windows")),
            self.tail(node),
        )
        shape.form = (
            f"select({' | '.join(p if isinstance(p, str) else ','.join(p) for p in parts)})"
        )
        shape.joins.update(joins)
        shape.filters.update(filters)
        if any(item.is_star for item in node.expressions):  # an outer query may name these
            shape.outputs += [(n, s.column(n)) for s in scope.sources[::-1] for n in s.columns]
        return shape

    def join(self, node: exp.Select) -> tuple[list[exp.Expr], list[str]]:
        """Equate inner joins' keys, in ON or WHERE; return the other conditions and outer joins."""
        scope, outer_joins = self.scope, []
        where = node.args.get("where")
        conditions = _operands(where.this, exp.And) if where else []
        for join, source in zip(_joins(node), scope.sources[1:], strict=True):
            using = [name.name.lower() for name in join.args.get("using") or ()]
            pairs = scope.namesakes(source, source.columns if join.method == "NATURAL" else using)
            on = _operands(join.args["on"], exp.And) if join.args.get("on") else []
            on = [part for part in on if part != exp.true()]  # sqlglot's filler for a missing ON
            if join.side:
                forms = [*map(self.form, on), *(_call("eq", sorted(pair)) for pair in pairs)]
                outer_joins.append(_call(f"{join.side} {source.label}", sorted(forms)))
            else:
                conditions += on
                for pair in pairs:
                    scope.equate(*pair)
        return [part for part in conditions if not self.joins_on(part)], outer_joins

    def joins_on(self, condition: exp.Expr) -> bool:
        if not isinstance(condition, exp.EQ):
            return False
        left, right = (
            self.scope.owner(side) if isinstance(side, exp.Column) else None
            for side in (condition.this, condition.expression)
        )
        if not left or not right or left is right:
            return False
        self.scope.equate(left.column(condition.this.name), right.column(condition.expression.name))
        return True

    def tail(self, node: exp.Query) -> str:
        order = [
            f"{self.key(key.this)} {bool(key.args.get('desc'))} {key.args.get('nulls_first')}"
            for key in _order(node)
        ]
        return " ".join([*order, *(self.form(node.args.get(name)) for name in ("limit", "offset"))])

    def key(self, node: exp.Expr) -> str:
        """A key of GROUP BY or ORDER BY may be the position or the alias of a result column."""
        if node.is_int and 0 < int(node.to_py()) <= len(self.shape.outputs):
            return self.shape.outputs[int(node.to_py()) - 1][1]
        if isinstance(node, exp.Column) and (self.scope.compound or not node.table):
            return self.scope.aliases.get(node.name.lower()) or self.form(node)
        return self.form(node)

    def form(self, node: Any) -> str:
        if isinstance(node, list):
            return ",".join(map(self.form, node))
        if not isinstance(node, exp.Expr):
            return str(node or "").lower()
        if isinstance(node, exp.Column):
            return self.scope.resolve(node) or self.value(node.name)
        if isinstance(node, exp.Literal) or node.is_number:
            return self.value(node.name if node.is_string else node.sql())
        if isinstance(node, exp.Paren | exp.Alias):
            return self.form(node.this)
        if isinstance(node, exp.Query):
            return self.shape.absorb(_query(node, self.scope)).form
        if isinstance(node, exp.And | exp.Or):
            return _call(node.key, sorted(map(self.form, _operands(node, type(node)))))
        if isinstance(node, exp.EQ | exp.NEQ):
            return _call(node.key, sorted(map(self.form, (node.this, node.expression))))
        if isinstance(node, exp.GT | exp.GTE):
            return _call(_MIRRORED[node.key], map(self.form, (node.expression, node.this)))
        arguments = [node.args.get(name) for name in node.arg_types if name != "negate"]
        form = _call(node.key, map(self.form, arguments))
        return _call("not", [form]) if node.args.get("negate") else form

    def value(self, text: str) -> str:
        self.shape.values.append(text)
        return _VALUE


def _call(name: str, arguments: Iterable[str]) -> str:
    return f"{name}({','.join(arguments)})"


def _operands(node: exp.Expr, connective: type[exp.Expr]) -> list[exp.Expr]:
    """The operands of a chain of ANDs or of ORs, however it is bracketed."""
    found, pending = [], [node]
    while pending:
        part = pending.pop()
        if isinstance(part, exp.Paren):
            pending.append(part.this)
        elif isinstance(part, connective):
            pending += part.expression, part.this
        else:
            found.append(part)
    return found

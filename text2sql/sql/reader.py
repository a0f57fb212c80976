"""SQLite text to a grammar tree, through sqlglot's tree."""

from dataclasses import dataclass, field

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import SqlglotError
from sqlglot.tokens import Token, TokenType

from text2sql.database import Column, Schema, Table
from text2sql.sql.grammar import DATE_PARTS, PATTERNS, InexpressibleError, Literal, Tree
from text2sql.sql.joins import key_pairs, keys_to
from text2sql.sql_tokens import parse_tokens

RULE_OF: dict[type, str] = {
    exp.EQ: "eq", exp.NEQ: "ne", exp.LT: "lt", exp.GT: "gt", exp.LTE: "le", exp.GTE: "ge",
    exp.Add: "add", exp.Sub: "subtract", exp.Mul: "multiply", exp.Div: "divide",
    exp.Count: "count", exp.Sum: "sum", exp.Avg: "avg", exp.Min: "min", exp.Max: "max",
    exp.Union: "union", exp.Intersect: "intersect", exp.Except: "except",
    exp.And: "and", exp.Or: "or",
}  # fmt: skip
CLAUSES = {
    "expressions",
    "distinct",
    "from_",
    "joins",
    "where",
    "group",
    "having",
    "order",
    "limit",
}
# SParC and CoSQL write `> =`, `< =` and `! =`.
SPLIT_OPERATORS = {
    TokenType.GT: TokenType.GTE,
    TokenType.LT: TokenType.LTE,
    TokenType.NOT: TokenType.NEQ,
}


def read_sql(sql: str, schema: Schema) -> Tree:
    """Every literal comes back as `unknown`, holding its value: see `locate_literals`."""
    try:
        parsed = parse_tokens(_close_operators(SQLite().tokenize(sql)), sql)
        statements = [statement for statement in parsed if statement]
        if len(statements) != 1:
            raise InexpressibleError("it is not one statement")
        return _query(statements[0], schema, nested=False)
    except SqlglotError as error:
        raise InexpressibleError(f"it does not parse: {str(error).splitlines()[0]}") from error
    except RecursionError as error:
        raise InexpressibleError("it nests too deeply") from error


def _close_operators(tokens: list[Token]) -> list[Token]:
    closed: list[Token] = []
    for token in tokens:
        if token.token_type is TokenType.EQ and closed and closed[-1].token_type in SPLIT_OPERATORS:
            closed[-1].token_type = SPLIT_OPERATORS[closed[-1].token_type]
        else:
            closed.append(token)
    return closed


def _unsupported(node: exp.Expr) -> InexpressibleError:
    return InexpressibleError(f"the grammar has no rule for `{node.sql('sqlite')[:60]}`")


def _unwrap(node: exp.Expr) -> exp.Expr:
    while isinstance(node, exp.Paren | exp.Subquery):
        node = node.this
    return node


def _query(node: exp.Expr, schema: Schema, nested: bool) -> Tree:
    """A chain of set operations nests rightwards here, and is printed flat again."""
    node = _unwrap(node)
    closing = Tree("end")
    modifiers = {key: node.args[key] for key in ("order", "limit", "offset") if node.args.get(key)}
    while isinstance(node, exp.SetOperation):
        if node.args.get("with_"):
            raise _unsupported(node)
        branch = _Block(schema, nested).read(node.expression, modifiers, closing)
        keeps_duplicates = isinstance(node, exp.Union) and not node.args.get("distinct")
        closing = Tree("union_all" if keeps_duplicates else RULE_OF[type(node)], [branch])
        node, modifiers = _unwrap(node.this), {}
    return _Block(schema, nested).read(node, modifiers, closing)


@dataclass
class _Block:
    """Reads one SELECT. Aliases are its own."""

    schema: Schema
    nested: bool
    tables: list[Table] = field(default_factory=list)
    positions: dict[str, int] = field(default_factory=dict)  # in `tables`, by alias
    source_columns: list[Column] = field(default_factory=list)
    item_aliases: dict[str, exp.Expr] = field(default_factory=dict)
    items: list[exp.Expr] = field(default_factory=list)

    def read(self, node: exp.Expr, modifiers: dict[str, exp.Expr], closing: Tree) -> Tree:
        clauses = {key: value for key, value in node.args.items() if value} | modifiers
        if not isinstance(node, exp.Select) or clauses.keys() - CLAUSES or "from_" not in clauses:
            raise _unsupported(node)
        if not node.expressions:
            raise InexpressibleError("it selects nothing")
        self.items = [item.unalias() for item in node.expressions]
        self.item_aliases = {i.alias.lower(): i.this for i in node.expressions if i.alias}
        source, joins = clauses["from_"].this, node.args.get("joins") or []
        children, tail = [], []
        if isinstance(source, exp.Subquery) and not joins:
            inner = _query(source, self.schema, nested=True)
            self.source_columns = [i.column[0] for i in inner.parts("reference")]
            children.append(Tree("from_query", [inner]))
        else:
            for table in (source, *(join.this for join in joins)):
                self._add_table(table)
            tail = [Tree("from", target=self.tables[0]), *self._joins(joins)]
        if "distinct" in clauses:
            children.append(Tree("distinct"))
        children += [self._item(item) for item in self.items]
        if "where" in clauses:
            children.append(Tree("where", self._conditions(clauses["where"].this)))
        for key in clauses["group"].expressions if "group" in clauses else ():
            children.append(Tree("group", [self._key(key)]))
        if "having" in clauses:
            children.append(Tree("having", self._conditions(clauses["having"].this)))
        for key in clauses["order"].expressions if "order" in clauses else ():
            if bool(key.args.get("nulls_first")) == bool(key.args.get("desc")):
                raise _unsupported(key)
            children.append(Tree("desc" if key.args.get("desc") else "asc", [self._key(key.this)]))
        if "limit" in clauses:
            children.append(Tree("limit", [self._value(clauses["limit"].expression)]))
        return Tree("select", [*children, *tail, closing])

    def _add_table(self, node: exp.Expr) -> None:
        if not isinstance(node, exp.Table) or node.args.get("joins"):
            raise _unsupported(node)
        table = self.schema.table(node.name)
        if table is None:
            raise InexpressibleError(f"there is no table '{node.name}'")
        self.positions.setdefault(node.alias_or_name.lower(), len(self.tables))
        self.tables.append(table)

    def _joins(self, joins: list[exp.Join]) -> list[Tree]:
        conjuncts: list[list[exp.Expr]] = []
        for join in joins:
            if join.side not in ("", "LEFT") or join.method or join.args.get("using"):
                raise _unsupported(join)
            on = join.args.get("on")
            if on is None or isinstance(on, exp.Boolean):
                conjuncts.append([])
            else:
                conjuncts.append(list(on.flatten()) if isinstance(on, exp.And) else [on])
        if not any(join.side for join in joins):
            conjuncts = self._place(conjuncts)
        trees = [self._join(position, on) for position, on in enumerate(conjuncts, start=1)]
        return [Tree("left", [t]) if j.side else t for t, j in zip(trees, joins, strict=True)]

    def _place(self, conjuncts: list[list[exp.Expr]]) -> list[list[exp.Expr]]:
        """Move a condition to the join of its last table, if that is later or has none."""
        placed: list[list[exp.Expr]] = [[] for _ in conjuncts]
        for written, conditions in enumerate(conjuncts):
            for condition in conditions:
                found = filter(None, map(self._find, condition.find_all(exp.Column)))
                home = max(1, *(position for _, position in found), 1) - 1
                placed[home if home > written or not conjuncts[home] else written].append(condition)
        return placed

    def _join(self, position: int, on: list[exp.Expr]) -> Tree:
        table = self.tables[position]
        if not on:
            return Tree("cross_join", [Tree("table", target=table)])
        conditions = self._conditions(exp.and_(*on))
        pairs = [
            (node.children[0].target, node.children[1].target)
            for node in (conditions[0], *(c.children[0] for c in conditions if c.rule == "and"))
            if node.rule == "eq"
        ]
        if len(pairs) == len(conditions):
            for column, key in keys_to(self.schema, self.tables[:position], table).items():
                wanted = list(key_pairs(key, table))
                same = set(map(frozenset, pairs)) == set(map(frozenset, wanted))
                # Exact match compares a subquery's ON side by side, so its order must survive.
                if pairs == wanted or (same and not self.nested):
                    return Tree("join", [Tree("key", target=column)], table)
        return Tree("join_on", [Tree("table", target=table), *conditions])

    def _conditions(self, node: exp.Expr, within: type | None = None) -> list[Tree]:
        """A flat list, read with SQL's precedence."""
        node = _unwrap(node)
        if not isinstance(node, exp.And | exp.Or):
            return [self._condition(node)]
        first, *rest = self._conditions(node.expression, type(node))
        flat = [*self._conditions(node.this, type(node)), Tree(RULE_OF[type(node)], [first]), *rest]
        if isinstance(node, exp.Or) and within is exp.And:
            return [Tree("bracket", [*flat, Tree("bracket_end")])]
        return flat

    def _condition(self, node: exp.Expr) -> Tree:
        negated = isinstance(node, exp.Not)
        test = _unwrap(node.this) if negated else node
        prefix = "not_" if negated != bool(test.args.get("negate")) else ""
        match test:
            case exp.EQ() | exp.NEQ() | exp.LT() | exp.GT() | exp.LTE() | exp.GTE() if not prefix:
                rule, rest = RULE_OF[type(test)], [self._operand(test.expression)]
            case exp.Between():
                rule = f"{prefix}between"
                rest = [self._operand(test.args["low"]), self._operand(test.args["high"])]
            case exp.Like():
                rule, rest = f"{prefix}like", [self._pattern(test.expression)]
            case exp.In() if test.args.get("query"):
                rule, rest = f"{prefix}in", [_query(test.args["query"], self.schema, nested=True)]
            case exp.In() if test.expressions:
                rule, rest = f"{prefix}in_list", [self._value(each) for each in test.expressions]
            case exp.Is() if isinstance(test.expression, exp.Null):
                rule, rest = f"is_{prefix}null", []
            case _:
                raise _unsupported(node)
        return Tree(rule, [self._expression(test.this), *rest])

    def _pattern(self, node: exp.Expr) -> Tree:
        pattern = str(self._value(node).literal)
        core = pattern.strip("%")
        for rule, form in PATTERNS.items():
            if form.format(core) == pattern and not {"%", "_"} & set(core):
                return Tree(rule, [Tree("unknown", literal=core)])
        return Tree("matches", [Tree("unknown", literal=pattern)])

    def _operand(self, node: exp.Expr) -> Tree:
        if isinstance(_unwrap(node), exp.Query):
            return Tree("subquery", [_query(node, self.schema, nested=True)])
        return self._expression(node) if self._literal(node) is None else self._value(node)

    def _value(self, node: exp.Expr) -> Tree:
        literal = self._literal(node)
        if literal is None:
            raise _unsupported(node)
        return Tree("unknown", literal=literal)

    def _literal(self, node: exp.Expr) -> Literal | None:
        node = _unwrap(node)
        if node.is_number:
            number = node.to_py()
            return number if isinstance(number, int) else float(number)
        if node.is_string or isinstance(node, exp.Boolean):
            return node.this
        # SQLite reads a double-quoted word as a string when no column has that name.
        is_quoted = isinstance(node, exp.Column) and not node.table and node.this.args.get("quoted")
        return node.name if is_quoted and not self._find(node) else None

    def _item(self, node: exp.Expr) -> Tree:
        is_star = isinstance(node, exp.Star) or (node.is_star and len(self.tables) == 1)
        return Tree("star") if is_star else self._expression(node)

    def _key(self, node: exp.Expr) -> Tree:
        """GROUP BY and ORDER BY may name an item by its position or alias."""
        if node.is_int and 0 < node.to_py() <= len(self.items):
            node = self.items[node.to_py() - 1]
        elif isinstance(node, exp.Column) and not node.table:
            selected = {i.name.lower(): i for i in self.items[::-1] if isinstance(i, exp.Column)}
            node = (selected | self.item_aliases).get(node.name.lower(), node)
        return self._expression(node)

    def _expression(self, node: exp.Expr) -> Tree:
        node = _unwrap(node)
        match node:
            case exp.Column() if not node.is_star:
                return self._reference(node)
            case exp.Count() if node.this is None or node.this.is_star or node.this.is_number:
                return Tree("count_rows")
            case exp.Count() | exp.Sum() | exp.Avg() | exp.Min() | exp.Max() if (
                not node.expressions
            ):
                argument, marks = node.this, []
                if isinstance(argument, exp.Distinct) and len(argument.expressions) == 1:
                    argument, marks = argument.expressions[0], [Tree("distinct")]
                return Tree(RULE_OF[type(node)], [*marks, self._expression(argument)])
            case exp.Add() | exp.Sub() | exp.Mul() | exp.Div():
                sides = [self._expression(node.this), self._expression(node.expression)]
                return Tree(RULE_OF[type(node)], sides)
            case exp.TimeToStr():
                date = node.this.this if isinstance(node.this, exp.TsOrDsToTimestamp) else node.this
                for rule, form in DATE_PARTS.items():
                    if node.text("format") == form:
                        return Tree(rule, [self._expression(date)])
        raise _unsupported(node)

    def _reference(self, node: exp.Column) -> Tree:
        found = self._find(node)
        if found is None:
            if not node.table and node.name.lower() in self.item_aliases:
                return self._expression(self.item_aliases[node.name.lower()])
            raise InexpressibleError(f"no table in its own FROM has `{node.sql('sqlite')}`")
        column, position = found
        tree = Tree("column", target=column)
        for _ in range(self.tables[:position].count(column.table)):
            tree = Tree("another", [tree])
        return tree

    def _find(self, node: exp.Expr) -> tuple[Column, int] | None:
        """The column, and the position of its table in FROM."""
        for column in self.source_columns:
            if column.name.lower() == node.name.lower():
                return column, 0
        qualifier = node.text("table").lower()
        for position, table in enumerate(self.tables):
            found = self.schema.column(table, node.name)
            if found and (not qualifier or self.positions.get(qualifier) == position):
                return found, position
        return None

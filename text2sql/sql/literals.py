"""Literals are chosen, then typed: spans of the question to values, and gold values to spans."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from text2sql.database import Column, fold
from text2sql.language.example import Example
from text2sql.language.literals import Period
from text2sql.sql.grammar import GRAMMAR, NUMBERS, PATTERNS, TRUTHS, Literal, Tree
from text2sql.sql.periods import period_bounds

Span = tuple[int, int]  # the first and last word

MAX_SPAN_WORDS = 24
MAX_LIMIT = 2**31


class Place(NamedTuple):
    """A value in a tree, with what decides its type."""

    node: Tree
    column: Column | None
    is_pattern: bool = False
    is_limit: bool = False


def likely_spans(example: Example, column: Column | None, is_limit: bool) -> list[Span]:
    """The spans that look like a value. LIMIT may take no others."""
    spans = [span for span in example.literals.spans(column) if _fits(example, span)]
    if not is_limit:
        return spans
    counts = {span: example.literals.value(*span, None) for span in spans}
    return [span for span, n in counts.items() if isinstance(n, int) and 0 < n < MAX_LIMIT]


def places(tree: Tree) -> Iterator[Place]:
    for node in tree.walk():
        if node.rule == "limit":
            yield Place(node.children[0], None, is_limit=True)
        elif node.rule in GRAMMAR["condition"] and node.rule != "bracket":
            column = _compared_column(node.children[0])
            for operand in node.children[1:]:
                if operand.rule in PATTERNS:
                    yield Place(operand.children[0], column, is_pattern=True)
                elif operand.rule in GRAMMAR["value"]:
                    yield Place(operand, column)


def type_literals(tree: Tree, example: Example) -> None:
    """Give each value of a decoded tree its literal."""
    for place in places(tree):
        node = place.node
        if node.target and (last := node.children[0].target):
            node.literal = _typed(example, (node.target.index, last.index), place)
        else:
            node.literal = _constants(example, place)[node.rule]


def locate_literals(tree: Tree, example: Example) -> list[bool]:
    """Turn each gold literal into the span or constant that gives it, where there is one.

    Returns, for each literal, whether the decoder can produce exactly that value. A span that
    differs in case or spelling alone still teaches the decoder where to point.
    """
    _restore_periods(tree, example)
    reached = []
    uses: Counter[Span] = Counter()
    for place in places(tree):
        node = place.node
        suggested = likely_spans(example, place.column, place.is_limit)
        spans = [s for s in suggested if _same(_typed(example, s, place), node.literal)]
        constants = [r for r, v in _constants(example, place).items() if _same(v, node.literal)]
        is_exact = bool(spans or constants)
        if constants and (not spans or (place.column is None and node.literal == 1)):
            node.rule = constants[0]
        elif spans := spans or _spelled_like(example, node.literal, suggested, place):
            span = min(spans, key=lambda span: (example.words[span[0]].age, uses[span]))
            uses[span] += 1
            node.rule, node.target = "span", example.words[span[0]]
            node.children = [Tree("last_word", target=example.words[span[1]])]
            is_exact = _same(_typed(example, span, place), node.literal)
        reached.append(is_exact)
    return reached


def _compared_column(expression: Tree) -> Column | None:
    if expression.rule in ("min", "max"):
        expression = expression.children[-1]
    return expression.column[0] if expression.rule in GRAMMAR["reference"] else None


def _typed(example: Example, span: Span, place: Place) -> Literal:
    if place.is_pattern:
        return example.literals.text(*span)
    return example.literals.value(*span, place.column)


def _constants(example: Example, place: Place) -> dict[str, Literal]:
    if place.column is None:
        return dict(NUMBERS)
    truths = {rule: example.literals.truth(flag, place.column) for rule, flag in TRUTHS.items()}
    if isinstance(truths["true"], str) and not truths["true"].isdecimal():
        # The model never sees that this flag is spelt T and F, and may say 1 and 0.
        return {**truths, **NUMBERS, "one": truths["true"], "zero": truths["false"]}
    return {**NUMBERS, **truths}


def _same(value: Literal | None, gold: Literal | None) -> bool:
    """SQLite's type affinity makes 5 and '5' the same literal."""
    return value == gold or str(value) == str(gold)


def _fits(example: Example, span: Span) -> bool:
    first, last = span
    return last - first < MAX_SPAN_WORDS and example.words[first].age == example.words[last].age


def _spelled_like(
    example: Example, literal: Literal | None, suggested: list[Span], place: Place
) -> list[Span]:
    """The spans that spell the literal but for case and punctuation, best first."""
    if place.is_limit:
        return []
    wanted = fold(str(literal)).replace(" ", "")
    folded = [fold(word.text).replace(" ", "") for word in example.words]
    spans = [s for s in suggested if fold(str(_typed(example, s, place))) == fold(str(literal))]
    for first, start in enumerate(folded):
        spelled = ""
        for last in range(first, len(folded)) if start else ():
            spelled += folded[last]
            if folded[last] and spelled in (wanted, wanted + "s") and _fits(example, (first, last)):
                spans.append((first, last))
            if not wanted.startswith(spelled):
                break
    return sorted(spans, key=lambda span: not _same(_typed(example, span, place), literal))


def _restore_periods(tree: Tree, example: Example) -> None:
    """Read `d >= '2023-01-01' AND d < '2024-01-01'` as `d = 2023` if the question says 2023."""
    for parent in tree.walk():
        if parent.rule not in ("where", "having", "bracket"):
            continue
        for link in list(parent.children):
            position = next((i for i, c in enumerate(parent.children) if c is link), None)
            test = link.children[0] if link.rule in GRAMMAR["more"] else link
            column = _compared_column(test.children[0]) if test.rule in ("ge", "lt") else None
            if position is None or column is None:
                continue
            values = [example.literals.value(*s, column) for s in example.literals.spans(column)]
            periods = [value for value in values if isinstance(value, Period)]
            written = [(test.rule, test.children[1].literal)]
            for after in parent.children[position + 1 : position + 2]:
                upper = after.children[0] if after.rule == "and" else None
                if upper and upper.rule == "lt" and upper.children[0] == test.children[0]:
                    written.append(("lt", upper.children[1].literal))
            readings = [("eq", [period]) for period in periods]
            readings += [("between", [low, high]) for low in periods for high in periods]
            readings += [(rule, [p]) for rule in ("ge", "lt", "gt", "le") for p in periods]
            for rule, operands in readings:
                bounds = period_bounds(rule, operands)
                if bounds == written[: len(bounds)]:
                    test.rule = rule
                    test.children[1:] = [Tree("unknown", literal=period) for period in operands]
                    del parent.children[position + 1 : position + len(bounds)]
                    break

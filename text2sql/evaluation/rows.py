"""Whether two results are the same, by the official rules."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

Row = tuple[Hashable, ...]


def equal_results(gold: Sequence[Row], predicted: Sequence[Row], ordered: bool) -> bool:
    """Whether some order of the columns makes the rows equal, as sequences or as multisets."""
    if not gold or not predicted:
        return not gold and not predicted
    if len(gold) != len(predicted) or len(gold[0]) != len(predicted[0]):
        return False
    if gold != predicted:
        gold, predicted = _decodable(gold), _decodable(predicted)
        ours, theirs = list(zip(*gold, strict=True)), Counter(zip(*predicted, strict=True))
        if not (Counter(ours) == theirs or (not ordered and _columns_pair_up(ours, theirs))):
            return False
    return _passes_precheck(gold, predicted, ordered)


def _decodable(rows: Sequence[Row]) -> list[Row]:
    """The official scorer drops the bytes that are not UTF-8; our databases mark them."""
    return [
        tuple(cell.replace("\ufffd", "") if isinstance(cell, str) else cell for cell in row)
        for row in rows
    ]


def _columns_pair_up(gold: list[Row], unused: Counter[Row]) -> bool:
    """Search for a pairing of columns under which the rows are equal as multisets.

    Rows are put in classes by their cells in the columns paired so far. A pairing is abandoned as
    soon as the classes differ in size, and identical columns are tried once, so the search almost
    never backtracks.
    """

    def extensions(column: Row, ours: list[int], theirs: list[int]) -> Iterator[list[list[int]]]:
        classes: dict[tuple[int, Hashable], int] = {}
        ours = [classes.setdefault(pair, len(classes)) for pair in zip(ours, column, strict=True)]
        sizes = Counter(ours)
        for candidate in +unused:
            refined = [classes.get(pair, -1) for pair in zip(theirs, candidate, strict=True)]
            if Counter(refined) == sizes:
                unused[candidate] -= 1
                yield [ours, refined]
                unused[candidate] += 1

    one_class = [0] * len(gold[0])
    stack = [extensions(gold[0], one_class, one_class)]
    while stack:
        if (found := next(stack[-1], None)) is None:
            stack.pop()
        elif len(stack) == len(gold):
            return True
        else:
            stack.append(extensions(gold[len(stack)], *found))
    return False


def _passes_precheck(gold: Sequence[Row], predicted: Sequence[Row], ordered: bool) -> bool:
    """The official shortcut sorts cells by their text, and so rejects (1, 10) against (1.0, 10).

    It can only overturn a match where equal cells print differently, which takes a float.
    """
    if not any(type(cell) is float for row in (*gold, *predicted) for cell in row):
        return True
    ours, theirs = (
        [tuple(sorted(row, key=lambda cell: f"{cell}{type(cell)}")) for row in rows]
        for rows in (gold, predicted)
    )
    return ours == theirs if ordered else set(ours) == set(theirs)

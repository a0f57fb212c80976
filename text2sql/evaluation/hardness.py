"""Spider's four levels of difficulty."""

from text2sql.evaluation.clauses import Query

LEVELS = ("easy", "medium", "hard", "extra")


def hardness_of(query: Query) -> str:
    clauses, nested, plurals = _clauses(query), _nested(query), _plurals(query)
    if nested:
        return "hard" if nested == 1 and clauses <= 1 and plurals == 0 else "extra"
    if clauses <= 1 and plurals == 0:
        return "easy"
    if (clauses <= 1 and plurals <= 2) or (clauses <= 2 and plurals <= 1):
        return "medium"
    if (clauses <= 2 and plurals > 2) or (clauses == 3 and plurals <= 2):
        return "hard"
    return "extra"


def _clauses(query: Query) -> int:
    return (
        sum(map(bool, (query.where.items, query.group, query.direction, query.limit)))
        + max(len(query.sources) - 1, 0)
        + query.connectives.count("or")
        + sum(condition.operator == "like" for condition in query.conditions)
    )


def _nested(query: Query) -> int:
    operands = [operand for condition in query.conditions for operand in condition.operands]
    return sum(isinstance(part, Query) for part in (*operands, query.branch))


def _plurals(query: Query) -> int:
    terms = [*query.group, *(term for key in query.order for term in key.terms)]
    # In conditions, the official tally takes NOT and HAVING's connectives for aggregates.
    aggregates = (
        sum(item.aggregate is not None for item in query.select)
        + sum(term.aggregate is not None for term in terms)
        + sum(condition.negated for condition in query.where.items + query.having.items)
        + len(query.having.connectives)
    )
    counts = (len(query.select), len(query.where.items), len(query.group), aggregates)
    return sum(count > 1 for count in counts)

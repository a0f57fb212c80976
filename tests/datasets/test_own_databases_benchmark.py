from pathlib import Path

import sqlglot

from text2sql.datasets import load_split

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_each_of_the_sixty_questions_has_one_well_defined_result():
    dialogues = load_split("own_databases", "dev", BENCHMARKS).dialogues
    assert len(dialogues) == 60
    for dialogue in dialogues:
        gold = dialogue.turns[0].gold
        rows = dialogue.database.run(gold).rows
        assert rows not in ([], [(0,)], [(None,)]), dialogue.place
        query = sqlglot.parse_one(gold, "sqlite")
        if order := query.args.get("order"):
            query.set("limit", None)
            sort_keys = query.select(*(each.this for each in order.expressions), append=False)
            keys = dialogue.database.run(sort_keys.sql("sqlite")).rows[: len(rows) + 1]
            assert len(set(keys)) == len(keys), dialogue.place

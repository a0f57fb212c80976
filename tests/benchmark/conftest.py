import json

import pytest

from text2sql.benchmark.folder import Folder
from text2sql.benchmark.records import FORMAT, summarise, write_record
from text2sql.datasets import load_split
from text2sql.evaluation import score
from text2sql.storage import write_text


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    return load_split("demo", "dev", tmp_path_factory.mktemp("data"))


@pytest.fixture
def save_run(tmp_path, demo):
    """Write the record and scores of a parser that answers with the gold, but where `wrong`."""

    def save(name, wrong=(), seed=0, split=demo, answer="SELECT 0", **changes):
        golds = [turn.gold for dialogue in split.dialogues for turn in dialogue.turns]
        scores = score(split, [answer if i in wrong else gold for i, gold in enumerate(golds)])
        run = f"run{len(list(tmp_path.glob('records/*')))}"
        record = {
            **{"format": FORMAT, "id": run, "key": run, "name": name, "seed": seed},
            **{"encoder": name, "decoder": "lstm", "lm": "minilm", "config": {"seed": seed}},
            **{"command": "text2sql benchmark", "commit": None, "parameters": 2_500_000},
            "scores": {split.dataset: summarise(scores) | {"digest": "abcdef"}},
            **changes,
        }
        write_record(tmp_path / "records" / f"{run}.json", record)
        write_text(Folder(tmp_path).scores(run, split.dataset), json.dumps(scores.to_json()))
        return record

    return save

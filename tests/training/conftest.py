import json
import shutil

import pytest

from text2sql.configuration import compose
from text2sql.datasets import HELD_OUT_DATABASES
from text2sql.datasets.own import SHIPPED


@pytest.fixture(scope="session")
def tiny(small_lm, tmp_path_factory):
    """Overrides for a narrow, untrained language model, whose steps and saves are quick."""
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    folder = tmp_path_factory.mktemp("tiny_lm")
    sizes = {"hidden_size": 24, "intermediate_size": 24, "num_attention_heads": 2}
    config = AutoConfig.from_pretrained(small_lm, num_hidden_layers=2, **sizes)
    AutoModel.from_config(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(small_lm).save_pretrained(folder)
    return [
        f"lm.name={folder}",
        "width=32",
        "data=demo",
        "train.batch_size=4",
        "device=cpu",
        "precision=float32",
    ]


@pytest.fixture(scope="session")
def configure(tiny, tmp_path_factory):
    """A config for a short run in a new folder."""

    def configure(*overrides):
        folder = tmp_path_factory.mktemp("runs") / "run"
        return compose(
            [*tiny, "encoder.layers=1", "decoder.layers=1", f"run_dir={folder}", *overrides]
        )

    return configure


@pytest.fixture
def own_data(tmp_path):
    """A folder of 14 questions: 10 on `ferries`, and 4 on a copy named like a held-out database."""
    demo, folder = SHIPPED / "demo", tmp_path / "own"
    (folder / "database").mkdir(parents=True)
    held_out = min(HELD_OUT_DATABASES)
    for name in ("ferries", held_out):
        shutil.copy(demo / "database" / "ferries.sql", folder / "database" / f"{name}.sql")
    lines = (demo / "train.jsonl").read_text().splitlines()[:10]
    lines += [json.dumps(json.loads(line) | {"db_id": held_out}) for line in lines[:4]]
    (folder / "train.jsonl").write_text("\n".join(lines))
    return folder

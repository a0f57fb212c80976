import json
import shutil

import pytest

from text2sql.configuration import compose
from text2sql.datasets import HELD_OUT_DATABASES
from text2sql.datasets.own import SHIPPED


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

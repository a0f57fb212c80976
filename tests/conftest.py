import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytest_plugins = ["browser", "servers"]

PETS = """
CREATE TABLE owner (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, city TEXT);
CREATE TABLE pet (
    id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owner (id),
    sitter_id INTEGER REFERENCES owner (id), kind TEXT, value REAL
);
CREATE TABLE car (id INTEGER PRIMARY KEY, driver_id INTEGER REFERENCES owner (id));
CREATE TABLE show ("rating_(millions)" REAL, "Home Town" TEXT, "18_49_share" REAL);
INSERT INTO owner VALUES (1, 'Ann', 30, 'Oslo '), (2, 'O''Neil', 40, 'Rome'), (3, 'Cy', 50, 'Rome');
INSERT INTO pet VALUES (1, 1, 2, 'cat', 200), (2, 1, 3, 'dog', 10);
INSERT INTO car VALUES (1, 1);
INSERT INTO show VALUES (4.5, 'Bergen', 0.2);
"""


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEXT2SQL_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def data_dir():
    if not os.environ.get("TEXT2SQL_DATA_DIR"):
        pytest.skip("set TEXT2SQL_DATA_DIR to the folder that holds the benchmark datasets")
    return Path(os.environ["TEXT2SQL_DATA_DIR"])


@pytest.fixture(scope="session")
def make_sqlite(tmp_path_factory):
    """Run a script in a new SQLite file and return its path."""

    def make(script, name="toy"):
        path = tmp_path_factory.mktemp(name) / f"{name}.sqlite"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
        return path

    return make


@pytest.fixture(scope="session")
def pets_path(make_sqlite):
    return make_sqlite(PETS, "pets")


@pytest.fixture(scope="session")
def small_lm(tmp_path_factory):
    """The folder of a real MiniLM, cut to its first layer so that tests train in seconds."""
    from transformers import AutoModel, AutoTokenizer

    name, folder = "sentence-transformers/all-MiniLM-L6-v2", tmp_path_factory.mktemp("lm")
    AutoModel.from_pretrained(name, num_hidden_layers=1).save_pretrained(folder)
    AutoTokenizer.from_pretrained(name).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def small(small_lm):
    """Overrides for a small model on the demo data."""
    return [f"lm.name={small_lm}", "width=64", "data=demo", "train.batch_size=8", "device=cpu"]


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

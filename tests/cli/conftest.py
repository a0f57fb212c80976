import sys

import pytest

from text2sql.cli import main
from text2sql.datasets import datasets
from text2sql.decoders import decoders
from text2sql.encoders import encoders, losses
from text2sql.relations import relations


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder, and return its output; or its errors, if it must fail."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False):
        status = main([str(each) for each in arguments])
        run.printed = printed = capsys.readouterr()
        assert status == int(fails), printed.err
        assert "Traceback" not in printed.err
        return printed.err if fails else printed.out

    return run


@pytest.fixture(scope="session")
def examples(pytestconfig):
    return pytestconfig.rootpath / "examples"


@pytest.fixture(scope="session")
def brief(small):
    """Overrides for a run of two steps that is not scored."""
    return [*small, "train.max_steps=2", "predict.after_training=false"]


@pytest.fixture(scope="session")
def trained(brief, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "trained"
    assert main(["train", *brief, f"run_dir={folder}"]) == 0
    return folder


@pytest.fixture
def forget_plugins():
    """Other tests run over the registries, and must not find these plugins there."""
    before = {each: set(each) for each in (datasets, decoders, encoders, losses, relations)}
    modules = set(sys.modules)
    yield
    for each, names in before.items():
        for name in set(each) - names:
            each.remove(name)
    for name in set(sys.modules) - modules:
        if name.startswith("text2sql_plugin_"):
            del sys.modules[name]

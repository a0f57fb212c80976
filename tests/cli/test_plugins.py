import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from text2sql import registry
from text2sql.configuration import compose
from text2sql.errors import Text2SQLError
from text2sql.relations import relations

QUESTION = "Which owners are over 40?"

pytestmark = pytest.mark.usefixtures("forget_plugins")


def manifest(run_dir):
    return json.loads(Path(run_dir, "model/checkpoint.json").read_bytes())


def test_a_relation_changes_the_graph(run, examples, pets_path):
    assert "same_name" not in run("graph", pets_path, QUESTION)
    plugin = f"extra_relations=[{examples / 'same_name.py'}]"
    printed = run("graph", pets_path, QUESTION, plugin, "--output", "g.svg")
    assert "same_name: 3 edges\n  car.id -> owner.id  same_name" in printed
    assert 'data-family="same_name"' in Path("g.svg").read_text()
    assert "Did you mean 'schema'" in run("graph", pets_path, "Who?", "--family=shema", fails=True)


def test_an_old_checkpoint_fine_tunes_with_a_new_relation(run, brief, trained, examples):
    from text2sql.model.checkpoint import load_checkpoint

    plugin = shutil.copy(examples / "same_name.py", "我的 [1], relation.py")
    run("train", *brief, f"init={trained}", f"extra_relations=[{plugin}]", "run_dir=a")
    assert set(manifest("a")["labels"]) - set(manifest(trained)["labels"]) == {
        "same_name.same_name"
    }
    assert plugin not in json.dumps(manifest("a"), ensure_ascii=False)
    old, new = (load_checkpoint(each).embedder.project.weight for each in (trained, "a"))
    assert 0 < (old - new).abs().max() < 0.02

    relations.remove("same_name")
    error = run("predict", "checkpoint=a", "data=demo", fails=True)
    assert "needs the relation 'same_name'" in error
    again = shutil.copy(plugin, "elsewhere.py")
    run("predict", "checkpoint=a", "data=demo", f"plugins=[{again}]", "predict.beam=1")
    assert len(Path("predicted.sql").read_text().splitlines()) == 48


def test_the_example_encoder_decoder_and_loss_keep_the_contract(small, examples):
    from text2sql.testing import check_contract

    files = ",".join(str(examples / name) for name in ("gcn.py", "gru.py", "item_count.py"))
    parts = ["encoder=gcn", "decoder=gru", "decoder.heads=2", "encoder.losses.item_count=0.1"]
    config = compose([*small, f"plugins=[{files}]", *parts])
    assert config["encoder"]["layers"] == 3  # from its YAML
    assert config["decoder"] == {"name": "gru", "heads": 2, "dropout": 0.1}  # from its constructor
    check_contract(config)


def test_an_encoder_needs_no_yaml(examples, tmp_path):
    plugin = shutil.copy(examples / "gcn.py", tmp_path)
    encoder = compose([f"plugins=[{plugin}]", "encoder=gcn"])["encoder"]
    assert (encoder["layers"], encoder["relations"]) == (2, compose()["encoder"]["relations"])


def test_an_installed_plugin_brings_its_config_and_may_also_be_given_as_a_file(
    examples, pets_path, tmp_path
):
    package = "text2sql_number_link"
    shutil.copytree(examples / "number_link" / package, tmp_path / package)
    (info := tmp_path / f"{package}-0.1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {package}\nVersion: 0.1\n")
    (info / "entry_points.txt").write_text(f"[{registry.ENTRY_POINT_GROUP}]\nlink = {package}\n")
    command = [sys.executable, "-m", "text2sql", "graph", pets_path, QUESTION]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    for override in ("encoder=rat_numbers", f"extra_relations=[{tmp_path / package}/__init__.py]"):
        done = subprocess.run([*command, override], env=environment, capture_output=True, text=True)
        assert '"40" -> owner.age  number_link' in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\nimport not_installed", "mine.py, line 2: ModuleNotFoundError"),
        ("def (", "SyntaxError"),
        ("x = 1", "registers no relation"),
        (
            "from text2sql.relations import *\n"
            "relations.register('schema', source=WORD, target=WORD)(list)",
            "'schema' is registered twice",
        ),
    ],
)
def test_a_broken_plugin_is_explained(source, message, tmp_path):
    (file := tmp_path / "mine.py").write_text(source)
    with pytest.raises(Text2SQLError, match=message):
        compose([f"extra_relations=[{file}]"])


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("\ufeff# @package _global_\r\n\r\ntrain:\r\n  epochs: 3\r\n", None),
        ("# @package _global_\ntrain: {epoch: 3}", "Did you mean 'train.epochs'"),
        ("# @package _global_\ntrain: {epochs: many}", "must be a number"),
        ("# @package _global_\ntrain: [", "mine.yaml"),
        ("train: {epochs: 3}", "@package _global_"),
    ],
)
def test_an_experiment_beside_a_plugin(text, outcome, tmp_path):
    (folder := tmp_path / "my [plugin], 中文" / "conf" / "experiment").mkdir(parents=True)
    (folder / "mine.yaml").write_bytes(text.encode())
    (plugin := folder.parent.parent / "empty.py").touch()
    overrides = [f"plugins=[{plugin}]", "experiment=mine"]
    if outcome is None:
        assert compose(overrides)["train"]["epochs"] == 3
    else:
        with pytest.raises(Text2SQLError, match=outcome):
            compose(overrides)

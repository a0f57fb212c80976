import json
import shutil

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from text2sql.configuration import compose
from text2sql.database import Database
from text2sql.errors import Text2SQLError
from text2sql.model.base import Request
from text2sql.model.checkpoint import FORMAT, MANIFEST, load_checkpoint, save_checkpoint
from text2sql.model.prediction import Predictor
from text2sql.testing import demo_batch, new_model
from text2sql.training.loop import train

CODE = "open({marker!r}, 'w').close()\n"


@pytest.fixture(scope="module")
def saved(tiny, tmp_path_factory):
    """A checkpoint whose language model's folder is gone."""
    folder = tmp_path_factory.mktemp("saved")
    lm = shutil.copytree(tiny[0].removeprefix("lm.name="), folder / "lm")
    save_checkpoint(new_model([*tiny, f"lm.name={lm}", "encoder.layers=1"]), folder / "model")
    shutil.rmtree(lm)
    return folder / "model"


@pytest.fixture
def copy(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "copy")


def edit(file, change):
    stored = json.loads(file.read_text())
    change(stored)
    file.write_text(json.dumps(stored))


def test_a_checkpoint_stands_alone_and_answers_on_an_unseen_database(saved, pets_path, monkeypatch):
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 10)  # an untrained model rambles
    pets = Database.open(pets_path)
    (ranked,) = Predictor(load_checkpoint(saved)).rank([Request(("owners in Rome",), pets)])
    assert pets.accepts(ranked[0].sql)


def test_a_run_holds_no_pickle(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr("text2sql.training.run.Run.discard", lambda *_: None)
    train(compose([*tiny, "train.max_steps=1", "train.save_minutes=0", f"run_dir={tmp_path}"]))
    files = [
        f for name in ("model/**/*", "step-*/**/*") for f in tmp_path.glob(name) if f.is_file()
    ]
    assert "optimiser.safetensors" in {file.name for file in files}
    for file in files:
        if file.suffix == ".json":
            assert json.loads(file.read_bytes())
        else:
            with safe_open(file, "pt") as tensors:
                assert tensors.keys()


@pytest.mark.parametrize("damage", ["cut", "missing"])
@pytest.mark.parametrize(
    "name", [MANIFEST, "weights-1.safetensors", "lm/tokenizer.json", "lm/config.json"]
)
def test_a_damaged_checkpoint_is_refused(copy, name, damage):
    file = copy / name
    if damage == "cut":
        file.write_bytes(file.read_bytes()[:-40])
    else:
        file.unlink()
    with pytest.raises(Text2SQLError, match=r"is damaged.*Copy it again|holds no checkpoint"):
        load_checkpoint(copy)


def test_a_newer_format_is_refused(copy):
    edit(copy / MANIFEST, lambda stored: stored.update(format=FORMAT + 1, new_field=1))
    with pytest.raises(Text2SQLError, match=r"newer release.*Upgrade"):
        load_checkpoint(copy)


def test_a_checkpoint_is_never_overwritten(saved):
    with pytest.raises(Text2SQLError, match="already exists"):
        save_checkpoint(load_checkpoint(saved), saved)


@pytest.mark.parametrize(
    ("part", "key", "value", "message"),
    [
        ("encoder", "relations", ["schema", "mine"], "needs the relation 'mine', which a plugin"),
        ("encoder", "relations", ["schema"], "other relation labels"),
        ("encoder", "name", "os.system", "needs the encoder 'os.system'"),
        ("encoder", "losses", {"os.system": 1}, "needs the loss 'os.system'"),
        ("decoder", "_target_", "os.system", "Unknown option of the decoder"),
        ("annotator", "name", "os.system", "Unknown annotator 'os.system'"),
    ],
)
def test_a_config_can_name_only_registered_parts(copy, part, key, value, message):
    edit(copy / MANIFEST, lambda stored: stored["config"][part].update({key: value}))
    with pytest.raises(Text2SQLError, match=message):
        load_checkpoint(copy)


def test_code_that_a_checkpoint_names_never_runs(copy, tmp_path):
    marker, plugin = tmp_path / "ran", copy / "lm" / "custom.py"
    plugin.write_text(CODE.format(marker=str(marker)))
    files = {"plugins": [str(plugin)], "extra_relations": [str(plugin)]}
    edit(copy / MANIFEST, lambda stored: stored["config"].update(files))
    classes = {"AutoConfig": "custom.Config", "AutoModel": "custom.Model"}
    edit(copy / "lm" / "config.json", lambda stored: stored.update(auto_map=classes))
    # This key could otherwise name a kernel to fetch.
    edit(copy / "lm" / "config.json", lambda stored: stored.update(attn_implementation="eager"))
    edit(copy / "lm" / "config.json", lambda stored: stored.update(hidden_act="relu"))  # not ours
    assert load_checkpoint(copy).pretrained.config._attn_implementation == "sdpa"
    edit(copy / "lm" / "config.json", lambda stored: stored.update(model_type="custom"))
    with pytest.raises(Text2SQLError, match="custom code"):
        load_checkpoint(copy)
    assert not marker.exists()


def test_a_compact_checkpoint_round_trips_and_refuses_other_embeddings(small, small_lm, tmp_path):
    model, folder = new_model([*small, "encoder.layers=1"]).eval(), tmp_path / "compact"
    save_checkpoint(model, folder, compact=True)
    size = sum(file.stat().st_size for file in folder.rglob("*"))
    assert size < 0.4 * sum(each.nbytes for each in model.parameters() if each.requires_grad)
    batch = demo_batch(model)
    torch.testing.assert_close(load_checkpoint(folder)(batch), model(batch), rtol=0.01, atol=0)
    other = shutil.copytree(small_lm, tmp_path / "other")
    load_checkpoint(folder, lm_folder=other)
    weights = load_file(small_lm / "model.safetensors")
    weights["embeddings.word_embeddings.weight"][2000, 0] += 0.01
    save_file(weights, other / "model.safetensors")
    with pytest.raises(Text2SQLError, match="does not hold the embeddings"):
        load_checkpoint(folder, lm_folder=other)

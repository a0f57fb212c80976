import shlex

import pytest

from text2sql.benchmark.options import parse_options
from text2sql.benchmark.plan import default_run_dir, plan
from text2sql.benchmark.records import without_paths
from text2sql.errors import Text2SQLError

VARIANTS = {"plain": [], "no": ["encoder.relations=[position, schema]", "+encoder.layers=1"]}


def planned(command):
    return plan(parse_options(["data=demo", *shlex.split(command)]))


def test_rows_are_encoders_by_variants_by_seeds():
    jobs = planned("encoders=[none,rat] seeds=[0,1] variants.plain= 'variants.w=width=96 init=a b'")
    assert [job.name for job in jobs[::2]] == ["none", "none+w", "rat", "rat+w"]
    assert [job.config["seed"] for job in jobs] == [0, 1] * 4
    assert (jobs[-1].config["width"], jobs[-1].config["init"]) == (96, "a b")
    assert [test.name for test in jobs[0].tests] == ["demo"]


def test_a_records_command_makes_that_run_alone():
    job = planned("encoders=[none,rat] seeds=[3] 'variants.v=width=96 encoder.layers=1'")[-1]
    (again,) = plan(parse_options(shlex.split(job.command(["demo:train"]))[2:]))
    assert (again.id, again.key) == ("demo-rat+v-seed3", job.key)
    assert again.tests[0].split == "train"


@pytest.mark.parametrize(
    "text",
    [
        "plain:\nno: encoder.relations=[position, schema] +encoder.layers=1\n",
        "\ufeffplain: []\r\n\r\n"
        "no:\r\n- encoder.relations=[position, schema]\r\n- +encoder.layers=1",
    ],
)
def test_variants_from_a_file(tmp_path, text):
    (tmp_path / "my variants.yaml").write_bytes(text.encode())
    assert parse_options([f"variants={tmp_path}/my variants.yaml"]).variants == VARIANTS


def test_overrides_reach_only_the_encoders_that_have_them():
    none, lgesql, t5 = planned(
        "encoders=[none,lgesql,t5] encoder.mode=mmc lm=minilm_l12 decoder=lstm decoder.hidden=64"
    )
    assert "mode" not in none.config["encoder"]
    assert lgesql.config["encoder"]["mode"] == "mmc"
    assert none.config["decoder"]["hidden"] == lgesql.config["decoder"]["hidden"] == 64
    assert "t5" in t5.config["lm"]["name"]
    assert t5.config["decoder"]["name"] == "t5"
    assert planned("encoders=[t5] lm.name=google/mt5-base")[0].config["lm"]["name"].endswith("base")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("encoders=[none,rta]", "Did you mean 'rat'"),
        ("encoders=[rat] encoder.layres=2", "Did you mean 'encoder.layers'"),
        ("variants.a=encoder.relations=[shema]", "Did you mean 'schema'"),
        ("test_on=[demo,spidr]", "Did you mean 'spider'"),
        ("test_on=[demo:held_out]", "lacks questions"),
        ("tests_on=[demo]", "Did you mean 'test_on'"),
        ("seeds=[a]", "whole numbers"),
        ("encoders=[]", "is empty"),
        ("variants.../up=width=8", "rename"),
        ("'variants={a: width=8, a: width=9}'", "same name"),
        ("'variants={a: {width: 8}}'", "not overrides"),
        ("variants=absent.yaml", "Cannot read the variants"),
        ("encoders=[rat] variants.a= variants.b=", "would both be"),
        ("records=[x]", "no run to apply to"),
    ],
)
def test_mistakes_are_named_before_any_training(command, message):
    with pytest.raises(Text2SQLError, match=message):
        planned(command)


def test_the_default_folder_belongs_to_its_command():
    commands = ["width=64", "width=64", "width=96", "width=64 predict.beam=1"]
    folders = [default_run_dir(planned(each), parse_options([])) for each in commands]
    assert folders[0] == folders[1]
    assert len(set(folders)) == 3


def test_local_paths_are_taken_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = [f"init={tmp_path}/runs/a", "plugins=[/my files/a.py,~/b/c.py]", "google-t5/t5-small"]
    assert without_paths({"a": texts}) == {"a": ["init=runs/a", "plugins=[a.py,c.py]", texts[2]]}

import subprocess
import sys
from itertools import combinations
from xml.etree import ElementTree

import pytest

from text2sql.database import Database
from text2sql.errors import Text2SQLError
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.drawing import draw_graph
from text2sql.graph.labels import LabelSet
from text2sql.relations import COLUMN, WORD, relations

FAMILIES = ["position", "schema", "name_link", "value_link", "turns"]


def graph_of(path, *questions, families=FAMILIES):
    builder = GraphBuilder(LabelSet(families))
    return builder.build(builder.example(questions, Database.open(path)))


def groups(svg):
    found = ElementTree.fromstring(svg).iterfind("{*}g[@data-family]")
    return {group.get("data-family"): group for group in found}


def edges(group):
    return {title.text for title in group.iterfind(".//{*}path/{*}title")}


def test_links_and_keys_are_drawn_and_the_layout_shows_the_rest(pets_path):
    drawn = groups(draw_graph(graph_of(pets_path, "List the pets", "Owners in Rome")))
    assert list(drawn) == FAMILIES
    assert {"pets → pet: exact", "Owners → owner: exact"} <= edges(drawn["name_link"])
    assert edges(drawn["value_link"]) == {"Rome → owner.city: cell"}
    assert edges(drawn["schema"]) == {
        "pet.owner_id → owner.id: references",
        "pet.sitter_id → owner.id: references",
        "car.driver_id → owner.id: references",
    }
    assert edges(drawn["turns"]) == set()


def test_families_can_be_chosen(pets_path):
    graph = graph_of(pets_path, "Owners in Rome")
    assert list(groups(draw_graph(graph, ["value_link"]))) == ["value_link"]
    assert groups(draw_graph(graph, [])) == {}
    with pytest.raises(Text2SQLError, match="Did you mean 'name_link'"):
        draw_graph(graph, ["name_links"])


def test_a_plugins_family_appears_and_a_dense_one_is_counted(pets_path, monkeypatch):
    monkeypatch.setattr(relations, "_parts", dict(relations._loaded()))

    @relations.register("ends", source=WORD, target=WORD)
    def ends(example):
        yield example.words[-1], example.words[0]

    @relations.register("everything", source=WORD, target=COLUMN)
    def everything(example):
        yield example.words, example.schema.columns

    graph = graph_of(pets_path, "List all the owners here", families=["ends", "everything"])
    drawn = groups(draw_graph(graph))
    assert edges(drawn["ends"]) == {"here → List: ends"}
    assert edges(drawn["everything"]) == set()
    assert "×70 (too many to draw)" in "".join(drawn["everything"].itertext())
    assert drawn["ends"].get("color") != drawn["everything"].get("color")


def test_markup_and_control_characters_stay_text(make_sqlite):
    path = make_sqlite('CREATE TABLE "<script>" ("a"" onload=""x" TEXT, "b\x1b&" TEXT);')
    root = ElementTree.fromstring(draw_graph(graph_of(path, "</svg><script> a \x00")).encode())
    texts = {text.text for text in root.iterfind(".//{*}text")}
    assert {"<script>", 'a" onload="x', "b\ufffd&"} <= texts
    assert root.find(".//{*}script") is None


def test_120_columns_and_chinese_fit_their_boxes_and_nothing_overlaps(make_sqlite, page):
    script = "".join(
        f"CREATE TABLE 客户订单{n} (id INT PRIMARY KEY, up INT REFERENCES 客户订单{n // 2}, "
        + ", ".join(f"{name}{n} TEXT" for name in ("名称", "收货地址", "W" * 60, *"abcde"))
        + ");"
        for n in range(12)
    )
    graph = graph_of(make_sqlite(script), "每个客户订单的名称是什么？", "收货地址呢？")
    assert len(graph.columns) == 120
    page.set_content(draw_graph(graph))
    nodes = page.locator("[data-node]").evaluate_all(
        """groups => groups.map(group => ["rect", "text"].map(
            tag => group.querySelector(tag).getBoundingClientRect().toJSON()))"""
    )
    frame = page.locator("svg").bounding_box()
    assert len(nodes) == len(graph) and frame["width"] < 1600
    for box, text in nodes:
        assert frame["x"] < box["left"] < text["left"] < text["right"] < box["right"]
        assert box["right"] < frame["x"] + frame["width"]
    for (a, _), (b, _) in combinations(nodes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert across < 1 or min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) < 1


def test_drawing_needs_no_torch():
    code = "import sys, text2sql.graph.drawing; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

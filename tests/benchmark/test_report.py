import pytest

from text2sql.benchmark.folder import Folder
from text2sql.benchmark.runner import run_benchmark

MARKUP = "</script><img src=x onerror=alert(1)>"
COSINES = {"mean_absolute": 0.5, "labels": ["a.one", f"b.'{MARKUP}"], "hundredths": ["", "-50"]}


@pytest.fixture
def report(save_run, tmp_path, page):
    curve = {"loss": [[20, 9.0], [40, 4.0]], "held_out": [[40, 0.5]]}
    save_run("none", range(24), answer=f"SELECT '{MARKUP}'", curve=curve)
    save_run("r2sql", [23, 47], curve=curve, relation_cosines=COSINES, decay_by_age=[1, 0.8, 0.64])
    run_benchmark([], Folder(tmp_path))
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    yield page
    assert [url for url in requests if not url.startswith("data:")] == [page.url]


def test_the_report_draws_its_figures(report):
    assert report.locator(".verdict.better").first.inner_text() == "+45.8 better"
    assert report.locator("#cost polyline").count() == 4
    assert report.locator("#decay circle").count() == 3
    assert report.locator("#errors .bars > b").all_inner_texts() == ["24", "2"]
    report.locator("canvas").hover(position={"x": 5, "y": 200})
    assert report.locator("#relations output").inner_text().endswith("· a.one: -0.50")
    report.set_viewport_size({"width": 390, "height": 800})
    assert report.evaluate("document.documentElement.scrollWidth") == 390


def test_disagreements_can_be_filtered_and_stay_text(report, demo):
    examples = report.locator("article")
    assert examples.count() == 20
    report.click("#more")
    assert examples.count() == 24
    assert MARKUP in examples.first.inner_text()
    assert report.locator("img").count() == 0
    report.select_option("[name=wrong]", "r2sql")
    assert examples.locator("h3").all_inner_texts() == [demo.dialogues[47].turns[0].question]
    report.fill("[name=text]", "no such words")
    assert report.locator("#count").inner_text() == "0 of 24 examples."

import pytest

from text2sql.model.base import Candidate

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

MARKUP = "<img src=x onerror=alert(1)>\"'</td><script>alert(2)</script>"


def ask(page, question):
    """By keyboard alone: the question box has the focus."""
    page.keyboard.insert_text(question)
    page.keyboard.press("Enter")
    expect(page.locator("#turns [aria-current=true]")).to_have_text(question)
    expect(page.locator("#picture svg")).to_be_visible()


def test_a_dialogue_by_keyboard(page, client, parser, pets_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(str(client.base_url))
    expect(page.locator("#tables summary")).to_have_count(4)
    history = []
    for question in ("Show the names of the owners.", "Only those in Rome."):
        ask(page, question)
        history.append(answer := parser.ask(question, pets_path, history))
        assert page.locator("#sql").text_content() == answer.sql
        expect(page.locator("#rows tbody tr")).to_have_count(len(answer.rows))
        expect(page.locator("#others li")).to_have_count(len(answer.candidates) - 1)
        expect(page.locator("#confidence")).to_have_text(f"{int(100 * answer.confidence)}%")
        expect(page.locator("#unsure")).to_be_visible(visible=not answer.confident)
        expect(page.locator("#unlinked")).to_be_hidden()

    page.get_by_role("button", name=history[0].question).press("Enter")
    assert page.locator("#sql").text_content() == history[0].sql
    page.keyboard.press("Escape")
    expect(page.locator("#answer")).to_be_hidden()
    with page.expect_request("**/api/ask") as request:
        ask(page, "How many pets are there?")
    assert request.value.post_data_json == {"question": "How many pets are there?"}
    assert all(url.startswith(str(client.base_url)) for url in requests)


def test_a_family_stays_switched_off(page, client):
    page.goto(str(client.base_url))
    ask(page, "Owners in Rome")
    links = page.locator("[data-family=value_link]")
    expect(links).to_be_visible()
    page.get_by_label("value_link").press("Space")
    expect(links).to_be_hidden()
    page.locator("#question").focus()
    ask(page, "And in Oslo?")
    expect(links).to_be_hidden()
    expect(page.locator("[data-family=name_link]")).to_be_visible()


def test_an_unlinked_question_and_a_cut_result_are_marked(page, start, pets_path):
    page.goto(str(start(pets_path, max_rows=0).base_url))
    ask(page, "Why?")
    expect(page.get_by_text("No link to the schema")).to_be_visible()
    page.keyboard.press("Escape")
    ask(page, "How many owners are there?")
    expect(page.locator("#count")).to_contain_text("Cut at 0 rows")


def test_an_error_is_shown_and_the_question_kept(page, client):
    page.goto(str(client.base_url))
    page.keyboard.insert_text("owners " * 300)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("the limit is 2,000")
    expect(page.locator("#question")).to_have_value("owners " * 300)


def test_markup_stays_text_on_a_narrow_screen(page, start, make_sqlite, parser, monkeypatch):
    name, cell = MARKUP.replace('"', '""'), MARKUP.replace("'", "''")
    path = make_sqlite(f"""
        CREATE TABLE note ("{name}" TEXT, serial INTEGER);
        INSERT INTO note VALUES ('{cell}', 9007199254740993);
    """)
    page.set_viewport_size({"width": 360, "height": 700})
    # Whatever query the model writes, the page gets these cells.
    query = Candidate("SELECT * FROM note", 0.0)
    monkeypatch.setattr(parser.predictor, "rank", lambda requests: [[query]])
    page.goto(str(start(path).base_url))
    ask(page, "Show the notes.")
    expect(page.locator("#rows td")).to_have_text([MARKUP, "9007199254740993"])
    expect(page.locator("#rows th").first).to_have_text(MARKUP)
    expect(page.locator("#tables li span").first).to_have_text(MARKUP)
    ask(page, MARKUP)
    expect(page.locator("body img, body script")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

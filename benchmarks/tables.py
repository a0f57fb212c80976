"""Fill the marked regions of the docs and the README from benchmarks/results/.

    python benchmarks/tables.py                       # rewrite the regions
    python benchmarks/tables.py --check               # fail if one is out of date
    python benchmarks/tables.py --picture 'spider-*'  # also draw docs/report.png

A region starts with `<!-- table: GLOB -->` and ends with `<!-- end -->`. The opening mark may hold
several globs, and any of `show=summary,costs`, `baseline=rat`, `test_on=spider,spider_syn` and
`notes=off`.
"""

import argparse
import re
import shutil
import sys
from pathlib import Path

from text2sql.benchmark.comparison import Comparison
from text2sql.benchmark.formats import markdown
from text2sql.benchmark.records import find_records, read_record
from text2sql.benchmark.report import html
from text2sql.benchmark.rows import make_rows
from text2sql.benchmark.tables import KINDS, tables_of
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.storage import write_text

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "docs" / "results.md", ROOT / "docs" / "speed.md", ROOT / "README.md"]
OPENING = "<!-- table:"
REGION = re.compile(rf"({OPENING}([^\n]*?)-->)(?:(?!{OPENING}).)*?(<!-- end -->)", re.DOTALL)
SETTINGS = ("show", "baseline", "test_on", "notes")
PICTURE_WIDTH, PICTURE_CARDS = 1200, 4


def read_mark(mark: str, results: Path) -> tuple[Comparison, dict[str, str]]:
    settings = dict(word.split("=", 1) for word in mark.split() if "=" in word)
    for key in settings.keys() - SETTINGS:
        raise unknown_name("setting of a table", key, SETTINGS)
    globs = [results / f"{word}.json" for word in mark.split() if "=" not in word]
    records = [read_record(file) for file in find_records(globs)]
    if "test_on" in settings:
        tests, known = settings["test_on"].split(","), {t for r in records for t in r["scores"]}
        for test in set(tests) - known:
            raise unknown_name("test set", test, known)
        for record in records:
            record["scores"] = {t: record["scores"][t] for t in tests if t in record["scores"]}
    rows = make_rows(record for record in records if record["scores"])
    return Comparison(rows, settings.get("baseline")), settings


def filled(page: str, results: Path) -> str:
    def fill(region: re.Match[str]) -> str:
        comparison, settings = read_mark(region[2], results)
        kinds = settings.get("show", "summary").split(",")
        for kind in set(kinds) - KINDS.keys():
            raise unknown_name("table", kind, KINDS)
        tables = tables_of(comparison, *kinds)
        if settings.get("notes") == "off":
            for table in tables:
                table.notes.clear()
        # The page introduces its own table, but only a title says what a difference is from.
        titles = len(tables) > 1 or "differences" in kinds
        return f"{region[1]}\n\n{markdown(tables, titles)}\n{region[3]}"

    text, count = REGION.subn(fill, page)
    if count != page.count(OPENING):
        raise Text2SQLError("A table's region is not closed. Add <!-- end --> after it.")
    return text


def draw(comparison: Comparison, picture: Path) -> None:
    """The top of the report, down to its first few charts."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": PICTURE_WIDTH, "height": 800}, device_scale_factor=1.5
        )
        page.set_content(html(comparison, {}))
        last = page.locator("#accuracy .cards .card").all()[:PICTURE_CARDS][-1]
        height = last.evaluate("card => card.getBoundingClientRect().bottom") + 11
        clip = {"x": 0, "y": 0, "width": PICTURE_WIDTH, "height": height}
        page.screenshot(path=picture, clip=clip, full_page=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pages", nargs="*", type=Path, default=PAGES)
    parser.add_argument("--results", type=Path, default=ROOT / "benchmarks" / "results")
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("--picture", metavar="MARK", help="records to draw, as in an opening mark")
    parser.add_argument("--picture-file", type=Path, default=ROOT / "docs" / "report.png")
    arguments = parser.parse_args()
    for page in arguments.pages:
        before = page.read_text(encoding="utf-8")
        if (after := filled(before, arguments.results)) != before:
            if arguments.check:
                raise Text2SQLError(f"{page} is out of date. Run: python benchmarks/tables.py")
            write_text(page, after)
    if arguments.picture:
        draw(read_mark(arguments.picture, arguments.results)[0], arguments.picture_file)


if __name__ == "__main__":
    try:
        main()
    except (Text2SQLError, OSError) as error:
        sys.exit(f"Error: {error}")

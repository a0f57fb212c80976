"""Time preprocessing, training, parsing, scoring and start-up, and measure peak memory.

    python benchmarks/speed.py                      # every section; keep the machine quiet
    python benchmarks/speed.py latency batch --checkpoint runs/a
    python benchmarks/speed.py --write-sample sample.json   # to time another parser on it

The rows on Spider need it in the data folder. The others use generated databases.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing.processes import Figures, in_process
from timing.sections import SECTIONS, Bench

from text2sql.errors import Text2SQLError, unknown_name
from text2sql.storage import write_text

NOT_MEASURED = "Not measured"


def measure(section: str, bench: Bench) -> dict[str, Figures]:
    """A row that lacks its data or model says so, and the others go on."""
    rows = {}
    for name, run in SECTIONS[section](bench):
        try:
            rows[name] = run()
        except Text2SQLError as error:
            rows[name] = {NOT_MEASURED: " ".join(str(error).split())}
    return rows


def markdown(rows: dict[str, Figures]) -> str:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    columns.sort(key=lambda column: column in ("Peak MB", NOT_MEASURED))
    lines = [["", *columns], ["---", *["---:"] * len(columns)]]
    lines += [[name, *(cell(row.get(c, "")) for c in columns)] for name, row in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def cell(value: float | str) -> str:
    if isinstance(value, str):
        return value.replace("|", "\\|")
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sections", nargs="*", help=f"default: {' '.join(SECTIONS)}")
    parser.add_argument("--checkpoint", help="default: the bundled model")
    parser.add_argument("--device", default="auto", help="auto, cpu or cuda")
    parser.add_argument("--precision", default="auto", help="auto, bf16 or float32")
    parser.add_argument("--questions", type=int, help="default: 32 generated, and 60 of Spider")
    parser.add_argument("--predictions", type=Path, help="to score on Spider dev; default: gold")
    parser.add_argument("--output", type=Path, default=Path("runs/speed.json"))
    parser.add_argument("--write-sample", type=Path, metavar="FILE", help="and time nothing")
    options = parser.parse_args()
    for section in set(options.sections) - set(SECTIONS):
        raise unknown_name("section", section, SECTIONS)
    if options.questions is not None and options.questions < 1:
        raise Text2SQLError("--questions must be at least 1.")
    return options


def main() -> None:
    options = read_options()
    with TemporaryDirectory() as scratch:
        bench = Bench(
            Path(scratch),
            options.checkpoint,
            options.device,
            options.precision,
            options.questions,
            options.predictions,
        )
        if options.write_sample:
            bench.sample.write(options.write_sample)
            return
        results = in_process("describe", options.device, options.precision)
        print("{hardware}, {precision}, torch {torch}".format(**results))
        results |= {"arguments": sys.argv[1:], "sections": {}}
        for section in options.sections or SECTIONS:
            rows = results["sections"][section] = measure(section, bench)
            print(f"\n### {SECTIONS[section].__doc__}\n\n{markdown(rows)}", flush=True)
            write_text(options.output, json.dumps(results, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    try:
        main()
    except Text2SQLError as error:
        sys.exit(str(error))

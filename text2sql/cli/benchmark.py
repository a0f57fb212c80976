"""`text2sql benchmark`."""

from pathlib import Path

from text2sql.cli import messages_on_stderr
from text2sql.errors import Text2SQLError

USAGE = """\
usage: text2sql benchmark [key=value ...]

Train and score encoders × variants × seeds, and compare them. The same command again skips what
is finished and resumes what is not.

  text2sql benchmark 'encoders=[none,rat]' data=spider 'test_on=[spider,spider_syn]'

  encoders=[A,B]          a row for each
  seeds=[0,1]             runs of each row
  test_on=[NAME[:SPLIT]]  default: the dataset of data=
  variants.NAME=OVERRIDES each encoder with these overrides; none at all gives the plain row
  variants=FILE.yaml      the same, as lines of `NAME: OVERRIDES`
  checkpoints=[DIR]       score trained models: DIR, NAME=DIR or bundled
  records=[PATH]          add earlier runs' records; alone, only rebuild the tables
  baseline=NAME           the row that the others are tested against; default: the first
  seconds=60              the limit for one query when scoring
  run_dir=DIR             default: a folder under runs/ that depends on the command

Any other setting applies to every run: see `text2sql train --help`."""


def benchmark(arguments: list[str]) -> None:
    if {"--help", "-h"} & set(arguments):
        print(USAGE)
        return
    from text2sql.benchmark.folder import Folder
    from text2sql.benchmark.formats import print_tables
    from text2sql.benchmark.isolation import FAILED
    from text2sql.benchmark.options import parse_options
    from text2sql.benchmark.plan import default_run_dir, plan
    from text2sql.benchmark.report import REPORT
    from text2sql.benchmark.runner import run_benchmark
    from text2sql.benchmark.tables import tables_of

    options = parse_options(arguments)
    jobs = plan(options)
    folder = Folder(Path(options.run_dir or default_run_dir(jobs, options)).expanduser())
    comparison = run_benchmark(jobs, folder, options.records, options.baseline, messages_on_stderr)
    print_tables(tables_of(comparison, "summary", "differences", "costs"))
    print(f"\nReport: {folder.path / REPORT}, beside results.json, .csv, .md and .tex")
    failed = [row.label for row in comparison.rows if FAILED in dict(row.problems)]
    if failed:
        raise Text2SQLError(f"Failed: {', '.join(failed)}. The causes are under the first table.")

"""`text2sql benchmark`: train and score several models, and compare them."""

from pathlib import Path

from text2sql.benchmark.folder import Folder
from text2sql.benchmark.isolation import FAILED
from text2sql.benchmark.options import parse_options
from text2sql.benchmark.plan import default_run_dir, plan
from text2sql.benchmark.runner import run_jobs
from text2sql.cli import messages_on_stderr
from text2sql.errors import Text2SQLError


def benchmark(arguments: list[str]) -> None:
    options = parse_options(arguments)
    jobs = plan(options)
    folder = Folder(Path(options.run_dir or default_run_dir(jobs, options)).expanduser())
    failures = run_jobs(jobs, folder, messages_on_stderr)
    for job in jobs:
        for name, score in (folder.record(job) or {"scores": {}})["scores"].items():
            print(job.id, name, score["exact_match"], score["execution"])
    if failed := [run for run, failure in failures.items() if failure.status == FAILED]:
        raise Text2SQLError(f"These runs failed: {', '.join(failed)}.")

"""Takes each job as far as its record, doing only what is not yet done, and compares them."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from text2sql.benchmark.comparison import Comparison
from text2sql.benchmark.folder import Folder
from text2sql.benchmark.isolation import FAILED, Failure, Setting, isolated
from text2sql.benchmark.plan import Job
from text2sql.benchmark.records import find_records, read_record
from text2sql.benchmark.report import write_results
from text2sql.benchmark.rows import make_rows

log = logging.getLogger(__name__)


def run_benchmark(
    jobs: Sequence[Job],
    folder: Folder,
    records: Sequence[str | Path] = (),
    baseline: str | None = None,
    setting: Setting = nullcontext,
) -> Comparison:
    """The comparison holds `records` and all the folder's runs, whichever command made them."""
    given = list(find_records(records))
    names = [job.name for job in jobs]
    if baseline and folder.has_started(baseline):
        names.append(baseline)
    # Made once beforehand, so that a bad record or a mistyped baseline costs no training.
    Comparison(make_rows(map(read_record, given + folder.record_files()), names), baseline)
    if jobs:
        log.info("Benchmark folder: %s", folder.path)
    failures = _run_jobs(jobs, folder, setting)
    with FileLock(folder.lock("results")):
        found = {file: read_record(file) for file in given + folder.record_files()}
        rows = make_rows(found.values(), names)
        for job in jobs:
            if failure := failures.get(job.id):
                row = next(row for row in rows if row.name == job.name)
                row.problems.append((failure.status, failure.cause))
        comparison = Comparison(rows, baseline)
        homes = {(r["id"], r["key"]): Folder(f.absolute().parent.parent) for f, r in found.items()}
        write_results(comparison, folder.path, homes)
    return comparison


def _run_jobs(jobs: Sequence[Job], folder: Folder, setting: Setting) -> dict[str, Failure]:
    """The failures, by job id. A job that another command is running is left until last."""
    failures = {}
    queue = [(job, False) for job in jobs]
    for job, waits in queue:
        if waits:
            log.info("%s: waiting for the command that is running it.", job.id)
        try:
            with FileLock(folder.lock(job.id), timeout=-1 if waits else 0):
                if failure := _run(job, folder, setting):
                    log.warning("%s: %s. %s", job.id, *failure)
                    failures[job.id] = failure
        except Timeout:
            queue.append((job, True))
    return failures


def _run(job: Job, folder: Folder, setting: Setting) -> Failure | None:
    record = folder.record(job)
    if record and record["key"] != job.key:
        return Failure(
            FAILED,
            f"{folder.path} holds another run of this name, made by: {record['command']}. "
            "Choose a new run_dir, or name this one as a variant.",
        )
    if not (pending := folder.pending(job)):
        log.info("%s: already finished.", job.id)
        return None
    if not job.checkpoint:
        log.info("%s: training.", job.id)
        if failure := isolated(setting, "train_job", job, folder):
            return failure
    log.info("%s: scoring on %s.", job.id, ", ".join(test.name for test in pending))
    return isolated(setting, "score_job", job, folder)

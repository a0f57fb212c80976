"""Takes each job as far as its record, doing only what is not yet done."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext

from filelock import FileLock, Timeout

from text2sql.benchmark.folder import Folder
from text2sql.benchmark.isolation import FAILED, Failure, Setting, isolated
from text2sql.benchmark.plan import Job

log = logging.getLogger(__name__)


def run_jobs(
    jobs: Sequence[Job], folder: Folder, setting: Setting = nullcontext
) -> dict[str, Failure]:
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

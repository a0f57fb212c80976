"""`--multirun`: one job for each combination of values, run by any of Hydra's launchers."""

import logging
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import hydra
from hydra.core.global_hydra import GlobalHydra

from text2sql.cli import messages_on_stderr
from text2sql.cli.jobs import Job, new_run_dir, write_json
from text2sql.configuration import compose, explained
from text2sql.errors import Text2SQLError
from text2sql.overrides import Override, read_override, sweep

FOLDER_KEYS = ("run_dir", "hydra.sweep.dir")
# Hydra's part is to launch: it leaves no logs or copies of a config in a job's folder.
QUIET = ("hydra/job_logging=none", "hydra/hydra_logging=none", "hydra.output_subdir=null")

log = logging.getLogger(__name__)


@dataclass
class Task:
    """What a launcher calls, perhaps on another machine. A failure does not stop the other jobs."""

    job: Job
    name: str
    jobs: list[list[str]]

    def __call__(self, launched: Any) -> str | None:
        with messages_on_stderr():
            overrides = self.jobs[launched.job]
            log.info("Job %d of 0 to %d.", launched.job, len(self.jobs) - 1)
            try:
                self.job(compose(overrides, self.name))
            except (Text2SQLError, OSError) as error:
                return str(error)
            except Exception as error:
                log.exception("Job %d failed.", launched.job)
                return repr(error)
        return None


def run_sweep(job: Job, name: str, overrides: list[str]) -> None:
    root, launching, own = _sort(overrides)
    swept = sweep(own)
    # Composed ahead, so that a typing mistake stops the sweep before any job starts.
    jobs = [
        [*each, _place(compose(each, name), name, root / str(n))] for n, each in enumerate(swept)
    ]
    differences = [
        " ".join(one for at, one in enumerate(each) if any(one != other[at] for other in swept))
        for each in swept
    ]
    log.info("Running %d jobs in %s", len(jobs), root)
    try:
        failures = _launch(Task(job, name, jobs), root, launching)
    except KeyboardInterrupt:
        raise KeyboardInterrupt(f"To resume, repeat the command with run_dir={root}") from None
    outcomes = zip(swept, failures, strict=True)
    write_json(root / "jobs.json", [{"overrides": each, "error": why} for each, why in outcomes])
    for number, difference in enumerate(differences):
        print(f"{root / str(number)}  {difference}")
    if failed := [f"Job {number}: {why}" for number, why in enumerate(failures) if why]:
        raise Text2SQLError("\n".join([f"{len(failed)} of {len(jobs)} jobs failed.", *failed]))


def _sort(overrides: list[str]) -> tuple[Path, list[str], list[str]]:
    """The sweep's folder, the launcher's overrides, and the jobs' own."""
    root, launching, own = None, [], []
    for each in overrides:
        key = each.lstrip("+~").partition("=")[0]
        if key in FOLDER_KEYS:
            root = read_override(each).value
        elif key == "hydra/launcher" or key.startswith("hydra.launcher."):
            launching.append(each)
        elif key.startswith(("hydra.", "hydra/")):
            raise Text2SQLError(f"Remove {key}. A sweep takes run_dir, and Hydra's launcher keys.")
        else:
            own.append(each)
    return Path(root or new_run_dir()).expanduser(), launching, own


def _place(config: dict[str, Any], name: str, folder: Path) -> str:
    """The override that sends a job's results to its own folder."""
    if "run_dir" in config:
        return str(Override("", "run_dir", str(folder)))
    return str(Override("", "output", str(folder / Path(config["output"] or f"{name}.json").name)))


def _launch(task: Task, root: Path, launching: list[str]) -> list[str | None]:
    wants_submitit = any(each.startswith("hydra/launcher=submitit") for each in launching)
    if wants_submitit and not find_spec("submitit"):
        raise Text2SQLError("This launcher is an extra. Run: pip install hydra-submitit-launcher")
    overrides = [
        *("hydra.mode=MULTIRUN", *QUIET, *launching),
        str(Override("", "hydra.sweep.dir", str(root))),
        f"+job=range({len(task.jobs)})",
    ]
    with explained(), hydra.initialize(config_path=None, version_base="1.3"):
        launcher = GlobalHydra.instance().hydra
    assert launcher is not None
    with explained():
        batches = launcher.multirun(None, task, overrides, with_log_configuration=False)
    return [result.return_value for batch in batches for result in batch]

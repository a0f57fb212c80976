"""Where a benchmark keeps things. Several commands may use one folder at the same time."""

import re
from dataclasses import dataclass
from pathlib import Path

from text2sql.benchmark.plan import Job, TestSet
from text2sql.benchmark.records import RECORDS, Record, read_record


@dataclass(frozen=True)
class Folder:
    path: Path

    def training(self, job: Job) -> Path:
        return self.path / job.id

    def lock(self, name: str) -> Path:
        return self.path / ".locks" / name

    def record_file(self, job: Job) -> Path:
        return self.path / RECORDS / f"{job.id}.json"

    def record_files(self) -> list[Path]:
        return sorted((self.path / RECORDS).glob("*.json"))

    def has_started(self, name: str) -> bool:
        """Whether any command has begun a run of this row."""
        return any(f"-{name}-seed" in run.name for run in self.path.glob("*-seed*"))

    def predictions(self, run: str, test: str) -> Path:
        return self.scores(run, test).with_suffix(".sql")

    def scores(self, run: str, test: str) -> Path:
        run, test = (re.sub(r"[^\w.+-]", "-", name) for name in (run, test))
        return self.path / run / "scores" / f"{test}.json"

    def record(self, job: Job) -> Record | None:
        file = self.record_file(job)
        return read_record(file) if file.exists() else None

    def pending(self, job: Job) -> list[TestSet]:
        scores = (self.record(job) or {}).get("scores", {})
        return [t for t in job.tests if scores.get(t.name, {}).get("key") != job.scoring_key(t)]

"""`text2sql score`."""

from collections.abc import Sequence
from pathlib import Path

from text2sql import evaluation
from text2sql.cli.jobs import Config, output_file, required, run_job, write_json
from text2sql.datasets import Split, load_split
from text2sql.errors import Text2SQLError
from text2sql.evaluation.tables import print_scores

USAGE = """
text2sql score predictions=FILE [key=value ...] [--multirun]

Score a file with one query a line, and a blank line between dialogues.

  text2sql score data=spider predictions=predicted.sql output=scores.json
"""


def score(arguments: list[str]) -> None:
    run_job(_score, "score", USAGE, arguments)


def _score(config: Config) -> None:
    file = Path(required(config, "predictions", "predicted.sql")).expanduser()
    output = output_file(config["output"]) if config["output"] else None
    if output and output.resolve() == file.resolve():
        raise Text2SQLError(f"output={output} would replace the predictions. Choose another file.")
    split = load_chosen_split(config)
    report_scores(split, evaluation.read_predictions(file, split), output, config["seconds"])


def load_chosen_split(config: Config) -> Split:
    return load_split(config["data"]["name"], config["data"]["split"], Path(config["data_dir"]))


def report_scores(
    split: Split, predictions: Sequence[str], output: Path | None, seconds: float
) -> None:
    scores = evaluation.score(split, predictions, seconds)
    if output:
        write_json(output, scores.to_json())
    print_scores(scores)

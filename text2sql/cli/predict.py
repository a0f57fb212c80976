"""`text2sql predict`."""

import logging

from text2sql.cli.jobs import Config, output_file, required, run_job
from text2sql.cli.score import load_chosen_split
from text2sql.datasets import Split
from text2sql.evaluation import write_predictions

USAGE = """
text2sql predict [key=value ...] [--multirun]

Write one query for each question, in the official format. In a dialogue, the history is the
model's own earlier answers, never the gold.

  text2sql predict checkpoint=runs/a data=spider output=predicted.sql
"""

log = logging.getLogger(__name__)


def predict(arguments: list[str]) -> None:
    run_job(_predict, "predict", USAGE, arguments)


def _predict(config: Config) -> None:
    output = output_file(required(config, "output", "predicted.sql"))
    split = load_chosen_split(config)
    predictions = predict_split(config, split)
    write_predictions(output, split, predictions)
    print(f"Wrote {len(predictions):,} queries to {output}")


def predict_split(config: Config, split: Split) -> list[str]:
    from text2sql.model.checkpoint import load_checkpoint
    from text2sql.model.prediction import Predictor
    from text2sql.progress import progress_bar

    model = load_checkpoint(config["checkpoint"], config["lm_folder"])
    options = {key: value for key, value in config["predict"].items() if key != "after_training"}
    predictor = Predictor(model, device=config["device"], precision=config["precision"], **options)
    if split.multi_turn:
        log.info("Each turn's history is the model's own earlier answers, never the gold.")
    with progress_bar("Predicting", sum(len(each.turns) for each in split.dialogues)) as advance:
        return predictor.predict(split, advance)

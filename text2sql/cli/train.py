"""`text2sql train`."""

import logging
import shlex
from pathlib import Path

from text2sql.cli import is_main_process
from text2sql.cli.jobs import Config, new_run_dir, run_job
from text2sql.errors import Text2SQLError

USAGE = """
text2sql train [key=value ...] [--multirun]

Train a parser into run_dir, then score it on data.split. The same command resumes the run.

  text2sql train encoder=lgesql decoder=onlstm data=spider train.max_steps=500 run_dir=runs/a
"""

QUERY_SECONDS = 5.0  # a barely trained model writes joins that would each take the official 60

log = logging.getLogger(__name__)


def train(arguments: list[str]) -> None:
    run_job(_train, "config", USAGE, arguments)


def _train(config: Config) -> None:
    from text2sql.training import loop

    config["run_dir"] = config["run_dir"] or _shared(new_run_dir(), config["device"])
    log.info("Run folder: %s", config["run_dir"])
    try:
        record = loop.train(config)
        if is_main_process():
            log.info("Trained for %d steps in %.0f s.", record.step, record.train_seconds)
            if config["predict"]["after_training"]:
                _score(config)
            print(f"The run is in {config['run_dir']}")
    except KeyboardInterrupt:
        setting = shlex.quote(f"run_dir={config['run_dir']}")
        raise KeyboardInterrupt(f"To resume, repeat the command with {setting}") from None


def _shared(run_dir: str, device: str) -> str:
    """The main process's choice, in every process."""
    from accelerate import PartialState
    from accelerate.utils import broadcast_object_list

    from text2sql.model.hardware import choose_device

    PartialState(cpu=choose_device(device).type == "cpu")
    return str(broadcast_object_list([run_dir])[0])


def _score(config: Config) -> None:
    from text2sql.cli.predict import predict_split
    from text2sql.cli.score import load_chosen_split, report_scores
    from text2sql.evaluation import write_predictions

    folder = Path(config["run_dir"]).expanduser()
    try:
        split = load_chosen_split(config)
        log.info(
            "Scoring on %s %s. Skip this with predict.after_training=false.",
            split.dataset,
            split.name,
        )
        predictions = predict_split(config | {"checkpoint": folder, "lm_folder": None}, split)
        write_predictions(folder / "predicted.sql", split, predictions)
        report_scores(split, predictions, folder / "scores.json", QUERY_SECONDS)
    except Text2SQLError as error:
        log.warning("The model is saved, but was not scored. %s", error)

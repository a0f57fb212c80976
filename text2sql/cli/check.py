"""`text2sql check`."""

from pathlib import Path

from text2sql.cli import printable
from text2sql.cli.jobs import Config, output_file, run_job, write_json
from text2sql.datasets import load_split, splits_present
from text2sql.evaluation.round_trip import Checked, check_split
from text2sql.progress import progress_bar

USAGE = """
text2sql check [key=value ...] [--multirun]

Take each gold query from SQL to actions and back, and compare its exact match and its rows.
Lists bad gold and what the grammar cannot express.

  text2sql check data=spider output=check.json
"""
SHOWN = 10  # of each split's failures


def check(arguments: list[str]) -> None:
    run_job(_check, "check", USAGE, arguments)


def _check(config: Config) -> None:
    from text2sql.graph.builder import TURN_WINDOW

    output = output_file(config["output"]) if config["output"] else None
    dataset, chosen = config["data"]["name"], config["data"]["split"]
    data_dir = Path(config["data_dir"])
    report = {}
    # With no split present, loading one says what is missing and how to get it.
    for name in [chosen] if chosen else splits_present(dataset, data_dir) or ["dev"]:
        split = load_split(dataset, name, data_dir)
        with progress_bar("Checking", sum(len(each.turns) for each in split.dialogues)) as advance:
            checked = check_split(split, TURN_WINDOW, config["seconds"], advance)
        report[name] = checked.to_json()
        print(printable(_summary(f"{dataset} {name}", checked, split.multi_turn)), flush=True)
    if output:
        write_json(output, report)


def _summary(title: str, checked: Checked, multi_turn: bool) -> str:
    if checked.round_trip is None:
        return f"{title}: no gold query."
    lines = [
        f"{title}: {checked.round_trip:.2%} of {checked.count:,} gold queries survive. "
        f"Lost in the grammar: {len(checked.failures):,}. Bad gold: {len(checked.bad_gold):,}."
    ]
    if checked.literal_reach is not None:
        lines.append(
            f"The decoder can reach {checked.literal_reach:.2%} of {checked.literals:,} literals."
        )
    if count := checked.rows_not_compared:
        lines.append(f"Rows are not compared for {count:,}, whose database has no file.")
    listed = checked.bad_gold + checked.failures
    for each in listed[:SHOWN]:
        turn = f", turn {each['turn']}" * multi_turn
        lines.append(f"{each['place']}{turn} ({each['database']}) {each['reason']}")
    if len(listed) > SHOWN:
        lines.append(f"And {len(listed) - SHOWN:,} more. output=check.json lists them all.")
    return "\n  ".join(lines)

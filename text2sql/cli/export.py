"""`text2sql export`."""

from pathlib import Path

from text2sql.cli.jobs import Config, required, run_job

USAGE = """
text2sql export checkpoint=DIR output=DIR [key=value ...]

Write a compact copy of a checkpoint, for sharing. Its weights are rounded, and frozen word
embeddings are left out: loading takes them from the language model.

  text2sql export checkpoint=runs/a output=models/a
"""


def export(arguments: list[str]) -> None:
    run_job(_export, "export", USAGE, arguments)


def _export(config: Config) -> None:
    source = required(config, "checkpoint", "runs/a")
    output = Path(required(config, "output", "models/a")).expanduser()
    from text2sql.model.checkpoint import load_checkpoint, save_checkpoint

    save_checkpoint(load_checkpoint(source, config["lm_folder"]), output, compact=True)
    size = sum(file.stat().st_size for file in output.rglob("*") if file.is_file())
    print(f"Wrote {output} ({size / 1e6:.1f} MB)")

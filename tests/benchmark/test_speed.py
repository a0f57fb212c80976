import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "speed.py"


def test_a_section_is_printed_and_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXT2SQL_DATA_DIR", str(tmp_path))
    output = tmp_path / "speed.json"
    command = [sys.executable, SCRIPT, "scoring", "--questions", "2", "--output", output]
    printed = subprocess.check_output(command, text=True)

    results = json.loads(output.read_bytes())
    *generated, spider = results["sections"]["scoring"].values()
    assert len(generated) == 5
    assert all(row["Seconds"] > 0 and row["Peak MB"] > 10 for row in generated)
    assert "download" in spider["Not measured"]
    assert printed.startswith(f"{results['hardware']}, {results['precision']}")
    assert "|  | Seconds | Peak MB | Not measured |" in printed

import re
import signal
import subprocess
import sys

import httpx

from text2sql.cli import main
from text2sql.model.checkpoint import find_checkpoint
from text2sql.web.server import listen

COMMAND = "import sys, text2sql.cli; sys.exit(text2sql.cli.main())"


def test_the_command_serves_on_loopback_until_interrupted(pets_path):
    arguments = ["serve", pets_path, "--port", "0", "--checkpoint", find_checkpoint(None)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", COMMAND, *arguments], **pipes) as process:
        try:
            line = process.stdout.readline()
            url = re.fullmatch(r"Serving pets at (http://127\.0\.0\.1:\d+/)\n", line)[1]
            question = {"question": "Owners in Rome"}
            response = httpx.post(f"{url}api/ask", json=question, timeout=60, trust_env=False)
            process.send_signal(signal.SIGINT)
            logged = "".join(process.communicate(timeout=30))
        finally:
            process.kill()
    assert response.json()["sql"].startswith("SELECT")
    assert process.returncode == 0
    assert "Rome" not in logged and "Traceback" not in logged


def test_a_busy_or_impossible_port_is_a_clear_error(pets_path, capsys):
    with listen("127.0.0.1", 0) as taken:
        assert main(["serve", str(pets_path), "--port", str(taken.getsockname()[1])]) == 1
    assert "is in use. Give another --port" in capsys.readouterr().err
    assert main(["serve", str(pets_path), "--port", "70000"]) == 1
    assert "no port 70000" in capsys.readouterr().err

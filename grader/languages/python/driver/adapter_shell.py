"""Runs a script of the grader's own in the sandbox, as to compile a Stan program."""

from __future__ import annotations

import subprocess
from pathlib import Path
from typing import Any


def adapt(_value: Any, options: dict[str, Any]) -> dict[str, Any]:
    for name, text in options["files"]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
    done = subprocess.run(["sh", "script.sh"], stdout=subprocess.PIPE, check=False)
    return {"status": done.returncode, "output": done.stdout.decode(errors="replace")}

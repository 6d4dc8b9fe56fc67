"""Checks exercises from a notebook, on the variables as they are now.

`name` is an exercise such as "2.3", a sheet such as "sheet-2", or one task. Each function also takes `course`
and `student`, as the command `grade` does. Without them it follows what `grade start` remembered.
"""

from __future__ import annotations

import sys
from typing import Any

from .command import GradeError
from .connection import ask
from .report import Report, shell

__all__ = ["GradeError", "Report", "check", "hint", "pack", "show"]


def _run(command: str, name: str, **options: Any) -> Report:
    if not isinstance(name, str):
        raise GradeError(f'Give the name in quotes, as in {command}("2.3").')
    ipython = shell()
    namespace = ipython.user_ns if ipython else sys._getframe(2).f_globals
    provided = ipython.user_ns_hidden if ipython else {}
    report = Report(ask({"command": command, "name": name, **options}, namespace, provided))
    report.display()
    return report


def check(name: str, *, seed: int | None = None, course: Any = None, student: Any = None) -> Report:
    """Marks an exercise or a task. Another `seed` tries other inputs."""
    return _run("check", name, seed=seed, course=course, student=student)


def hint(name: str, *, all: bool = False, course: Any = None, student: Any = None) -> Report:
    """Gives one more hint each time, or `all` of them."""
    return _run("hint", name, all=all, course=course, student=student)


def show(name: str, *, course: Any = None, student: Any = None) -> Report:
    """Shows the question."""
    return _run("show", name, course=course, student=student)


def pack(name: str, path: Any = None, *, out: Any = None, course: Any = None, student: Any = None) -> Report:
    """Zips and marks the saved work at `path`, and says where its marks differ from those of `check`."""
    return _run("pack", name, path=path, out=out, course=course, student=student)

"""What the grader said, as a notebook shows it."""

from __future__ import annotations

import sys
from typing import Any


def shell() -> Any:
    """IPython's shell, if this is one."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


class Report:
    """`score` and `max_score` are None for a hint or a question."""

    def __init__(self, done: dict[str, Any]) -> None:
        self.text: str = done["text"]
        self.html: str = done["html"]
        self.score: float | None = done.get("score")
        self.max_score: float | None = done.get("maxScore")
        self._shown_in: int | None = None

    def display(self) -> None:
        ipython = shell()
        if ipython:
            self._shown_in = ipython.execution_count
            ipython.display_pub.publish({"text/html": self.html, "text/plain": self.text})
        else:
            print(self.text)

    def _ipython_display_(self) -> None:
        """As the last line of the cell that made it, it has just been shown."""
        if self._shown_in != shell().execution_count:
            self.display()

    def _repr_html_(self) -> str:
        return self.html

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return "<Report>" if self.score is None else f"<Report {self.score:g}/{self.max_score:g}>"

"""Records what a solution replies to the grader, and plays it back in next to no time.

Marking the playback then times the grader alone, less the student's own code.
"""

import pickle
import shutil
from pathlib import Path
from typing import Any, Callable


def plain(value: Any) -> Any:
    """The value without the solution's own classes, which playback could not rebuild."""
    if hasattr(value, "_asdict"):
        return value._asdict()
    return vars(value) if type(value).__module__ == "__main__" else value


def record(names: list[str], namespace: dict[str, Any], tape: Path) -> None:
    log = open(tape, "wb", buffering=0)
    running: list[str] = []

    def recording(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **keywords: Any) -> Any:
            running.append(name)
            result = function(*args, **keywords)
            running.pop()
            # One task's call of another is not a reply to the grader.
            if not running:
                pickle.dump((name, True, plain(result)), log)
            return result

        return call

    for name in filter(namespace.__contains__, names):
        if callable(namespace[name]):
            namespace[name] = recording(name, namespace[name])
        else:
            pickle.dump((name, False, plain(namespace[name])), log)
    for draws in Path().glob("*.csv"):
        shutil.copy(draws, tape.parent)


def play(tape: str) -> dict[str, Any]:
    answers: dict[str, Any] = {}
    replies: dict[str, list[Any]] = {}
    with open(tape, "rb") as log:
        while log.peek(1):
            name, is_call, value = pickle.load(log)
            if is_call:
                replies.setdefault(name, []).append(value)
            else:
                answers[name] = value

    def playing(results: list[Any]) -> Callable[..., Any]:
        remaining = iter(results)
        return lambda *args: next(remaining)

    return answers | {name: playing(results) for name, results in replies.items()}

"""Finds the file that a path or address meant on the student's own computer."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterator

from driver_notices import notify

ADDRESS = re.compile(r"(?:https?|ftp)://", re.IGNORECASE)
ABSOLUTE = re.compile(r"[a-zA-Z]:[/\\]|[/\\~]")
SYSTEM = ("/dev/", "/proc/", "/sys/", "/etc/", "/usr/")


def steps_of(path: str) -> list[str]:
    if ADDRESS.match(path):
        from urllib.parse import unquote, urlsplit

        path = unquote(urlsplit(path).path)
    return [step for step in re.split(r"[/\\]", path) if step not in ("", ".")]


def likeness(wanted: list[str], path: str) -> tuple[int, bool]:
    """How many last steps agree in any case, and whether the name's case does too."""
    from unicodedata import normalize

    steps, count = steps_of(path), 0
    for pair in zip(reversed(wanted), reversed(steps)):
        if len({normalize("NFC", step).lower() for step in pair}) > 1:
            break
        count += 1
    return count, wanted[-1:] == steps[-1:]


def contents(path: str) -> bytes:
    with io.FileIO(path) as file:
        return file.readall().replace(b"\r\n", b"\n")


def is_usable(folder: str) -> bool:
    """Under Landlock, /tmp passes the test of permissions but cannot be listed."""
    try:
        os.scandir(folder).close()
    except OSError:
        return False
    return os.access(folder, os.W_OK)


class Paths:
    """The copy of a submission under `root`, whose code starts in `start`."""

    def __init__(self, root: str, start: str) -> None:
        self.root, self.start = root, start
        self.make_folders = os.makedirs
        self.moved: dict[str, str] = {}
        own = (sys.prefix, sys.base_prefix, os.environ.get("TMPDIR", sys.prefix))
        self.libraries = (*SYSTEM, *(os.path.join(folder, "") for folder in own))

    def is_inside(self, path: str) -> bool:
        return os.path.join(os.path.abspath(path), "").startswith(self.root + os.sep)

    def is_for_library(self, path: str) -> bool:
        """Libraries look for settings and caches that need not exist."""
        if ADDRESS.match(path):
            return False
        inside = self.is_inside(path)
        steps = steps_of(path.replace(self.root, "", 1))
        is_hidden = any(step[0] == "." and step != ".." for step in steps)
        return is_hidden or (not inside and path.startswith(self.libraries))

    def entries(self, folders: bool) -> Iterator[str]:
        for folder, inner, files in os.walk(self.root):
            yield from (os.path.join(folder, n) for n in (inner if folders else files))

    def namesake(self, path: str, folders: bool = False) -> str | None:
        """The one entry most like `path`. Copies of one file count as one."""
        wanted = steps_of(path)
        scores = {entry: likeness(wanted, entry) for entry in self.entries(folders)}
        most = max(scores.values(), default=(0, False))
        best = sorted(entry for entry in scores if scores[entry] == most and most[0])
        if len(best) > 1 and (folders or len(set(map(contents, best))) > 1):
            names = ", ".join(map(self.shown, best[:5]))
            notify(f"{path} could mean any of {names}, so none was used.")
            return None
        return best[0] if best else None

    def shown(self, path: str) -> str:
        return os.path.relpath(path, self.root).replace(os.sep, "/")

    def to_read(self, path: str) -> str:
        if path in self.moved:
            return self.moved[path]
        if os.path.exists(os.path.expanduser(path)) or self.is_for_library(path):
            return path
        spelt = path.replace("\\", "/")
        found = spelt if os.path.isfile(spelt) else self.namesake(path)
        if found:
            notify(f"Your code reads {path}. Your {self.shown(found)} was used for it.")
        return found or path

    def to_write(self, path: str) -> str:
        if path in self.moved or ADDRESS.match(path) or self.is_for_library(path):
            return self.moved.get(path, path)
        place = path.replace("\\", "/")
        is_foreign = ABSOLUTE.match(path) and not os.path.isabs(place)
        if is_foreign or not self.is_inside(place):
            if not is_foreign and is_usable(os.path.dirname(place) or "."):
                return path
            place = self.moved[path] = self.new_place(path)
            notify(f"Your code writes {path}. That went to {self.shown(place)}.")
        self.make_folders(os.path.dirname(place) or ".", exist_ok=True)
        return place

    def new_place(self, path: str) -> str:
        """Beside the code, unless that would replace what was another file at home."""
        steps = [step.rstrip(":") for step in steps_of(path) if step != ".."]
        beside = os.path.join(self.start, *steps[-1:])
        if steps[:-1] == ["content"] or not os.path.exists(beside):
            return beside
        return os.path.join(self.start, "elsewhere", *steps)

    def to_enter(self, path: str) -> str:
        if os.path.isdir(path) and (self.is_inside(path) or is_usable(path)):
            return path
        if os.path.isdir(path) and self.is_for_library(path):
            return path
        otherwise = self.start if ABSOLUTE.match(path) else os.getcwd()
        found = self.namesake(path, folders=True) or otherwise
        shown = "the submission" if found == self.root else self.shown(found)
        notify(f"Your code changes to the folder {path}. It went on in {shown}.")
        return found

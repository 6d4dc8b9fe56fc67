"""Takes notes on a submission's loops, as grader/core/loop-rules.ts describes."""

from __future__ import annotations

import builtins
import math
import numbers
import os
import sys
import time
from collections import defaultdict, deque
from itertools import islice
from types import FunctionType, MethodType, ModuleType
from typing import Any

NOTE_SECONDS = 0.04
MAX_ITEMS = 50
MAX_DEPTH = 3
# Generators of random numbers and distributions have no state that could end a loop.
STATELESS = ("random.", "numpy.random.", "scipy.stats.", "scipy.special.")

notes = os.open("LOOP_NOTES", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
entries: dict[int, int] = defaultdict(int)
due: dict[int, float] = defaultdict(float)
clock = time.monotonic


def contents(value: Any) -> Any:
    """A collection of all the state that a value holds, or None if that cannot be seen."""
    if isinstance(value, (list, tuple, set, frozenset, deque, range)):
        return value
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, MethodType):
        return [value.__self__]
    if isinstance(value, FunctionType):
        return [vars(value), value.__defaults__, *(cell.cell_contents for cell in value.__closure__ or ())]
    is_plain = value is None or isinstance(value, (type, ModuleType, type(len)))
    is_stateless = f"{type(value).__module__}.".startswith(STATELESS) or type(value).__name__ == "ufunc"
    return () if is_plain or is_stateless else None


def measure(value: Any, depth: int = 0) -> tuple[float, float]:
    if isinstance(value, numbers.Real):
        return 0, float(value) if math.isfinite(value) else 1
    if isinstance(value, (str, bytes)):
        return len(value), 0
    if type(value).__module__ == "numpy" and hasattr(value, "dtype") and value.dtype.kind in "biuf":
        return value.size, float(sys.modules["numpy"].nan_to_num(value, nan=1, posinf=1, neginf=1).sum())
    items = contents(value)
    if items is None:
        return clock(), 0
    parts = [measure(item, depth + 1) for item in islice(items, MAX_ITEMS if depth < MAX_DEPTH else 0)]
    return len(items) + sum(size for size, _ in parts), sum(total for _, total in parts)


def measures_of(name: str, variables: dict[str, Any]) -> str:
    try:
        whole = name.removesuffix("[-1]")
        value = variables.get(whole)
        return "%r %r" % measure(value[-1] if name != whole and type(value) is list and value else value)
    except Exception:  # noqa: BLE001 (whatever cannot be measured counts as moving)
        return f"{clock()} 0"


def enter(loop: int) -> None:
    entries[loop] += 1


def turn(loop: int, names: str) -> None:
    if clock() < due[loop]:
        return
    frame = sys._getframe(1)
    variables = {**frame.f_globals, **frame.f_locals}
    measures = " ".join(measures_of(name, variables) for name in names.split())
    os.write(notes, f"{loop} {entries[loop]} {measures}\n".encode())
    due[loop] = clock() + NOTE_SECONDS


vars(builtins).update(_grader_enter=enter, _grader_turn=turn)

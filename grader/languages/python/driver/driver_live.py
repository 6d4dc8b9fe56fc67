"""Serves the grader from a notebook's own kernel, as grader/workflows/student/live/protocol.ts describes."""

from __future__ import annotations

import ctypes
import json
import linecache
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from driver_environment import Seeds, generators_among
from driver_notices import take_notices
from driver_restore import global_generators, own_values, undisturbed

# This comes last, as it takes the driver's folder off the path.
from driver import Session, describe  # isort: skip

TICK_SECONDS = 0.25
# Code that only waits is stopped after this multiple of its time.
WALL_FACTOR = 6


class TimeUp(BaseException):
    """Raised inside the student's code, where `except Exception` does not catch it."""


class TimeLimit:
    """Stops the thread that made it once its seconds are spent, and goes on trying until it is lifted."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.thread = ctypes.c_ulong(threading.get_ident())
        self.cpu, self.wall = time.process_time(), time.monotonic()
        self.is_up = False
        self.lifted = threading.Event()
        self.lock = threading.Lock()
        threading.Thread(target=self.watch, daemon=True).start()

    def spent(self) -> float:
        return max(time.process_time() - self.cpu, (time.monotonic() - self.wall) / WALL_FACTOR)

    def watch(self) -> None:
        while not self.lifted.wait(TICK_SECONDS):
            with self.lock:
                if not self.lifted.is_set() and self.spent() >= self.seconds:
                    self.is_up = True
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(self.thread, ctypes.py_object(TimeUp))

    def lift(self) -> None:
        with self.lock:
            self.lifted.set()
            ctypes.pythonapi.PyThreadState_SetAsyncExc(self.thread, None)


class KernelSeeds(Seeds):
    """Seeds only the generators that can be put back, and patches nothing."""

    def __init__(self) -> None:
        self.load_seed = 0
        self.generators = [generator.seed for generator in global_generators()]


class KernelSession(Session):
    def __init__(self, namespace: dict[str, Any], provided: dict[str, Any], generators: list[Any]) -> None:
        self.namespace = namespace
        self.provided = provided
        self.generators = generators
        self.seeds = KernelSeeds()
        self.pid = os.getpid()
        self.lines: list[str] = []

    def describe(self, error: BaseException) -> dict[str, Any]:
        """A frame of the notebook's own has no path, and carries its code."""
        own = {
            frame.f_code.co_filename
            for frame, _ in traceback.walk_tb(error.__traceback__)
            if frame.f_globals is self.namespace
        }
        failure = describe(error)
        failure["frames"] = [
            ("", line, linecache.getline(path, line)) if path in own else (path, line)
            for path, line in failure["frames"]
        ]
        return failure

    def reply(self, compute: Callable[[], Any]) -> bool:
        try:
            line = json.dumps({"value": compute(), **take_notices()})
        except (KeyboardInterrupt, TimeUp):
            raise
        except BaseException as error:  # noqa: BLE001 (whatever it raises is the reply)
            line = json.dumps({"failure": self.describe(error), **take_notices()})
        if os.getpid() != self.pid:  # The student's code forked, and this is the copy.
            os._exit(0)
        self.lines.append(f"\x1e{line}\n")
        return line.startswith('{"value"')

    def answer(self, request: dict[str, Any]) -> bytes:
        """The replies to one request, and then the time that it took."""
        self.lines = []
        limit = TimeLimit(request["seconds"])
        try:
            with suppress(TimeUp):
                try:
                    getattr(self, f"on_{request['op']}")(request)
                finally:
                    limit.lift()
        finally:
            # The time may have run out just as the first attempt began.
            limit.lift()
        spent = json.dumps({"seconds": limit.spent(), "isTimeUp": limit.is_up})
        return f"{''.join(self.lines)}{spent}\n".encode()


@contextmanager
def borrowed(namespace: dict[str, Any], provided: dict[str, Any]) -> Iterator[KernelSession]:
    """A session on a notebook's variables. `provided` are those that the kernel put there."""
    values = own_values(namespace, provided)
    generators = generators_among(values)
    with undisturbed(namespace, values, generators):
        yield KernelSession(namespace, provided, generators)

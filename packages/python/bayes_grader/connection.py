"""Keeps a `grade live` process, and talks to it as grader/workflows/student/live/protocol.ts describes."""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import socket
import subprocess
import sys
import threading
from functools import cache
from typing import Any

from .command import DIST, GradeError, grade_command


@cache
def driver() -> Any:
    """The grader's own code for reading and calling. It must not hide a student's driver.py."""
    path, hidden = sys.path[:], sys.modules.pop("driver", None)
    sys.path.insert(0, str(DIST / "drivers" / "python"))
    try:
        return importlib.import_module("driver_live")
    finally:
        sys.path[:] = path
        sys.modules.pop("driver", None)
        if hidden:
            sys.modules["driver"] = hidden


class Connection:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [*grade_command(), "live", "python", "--python", sys.executable],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        )
        assert self.process.stdout
        with self.process.stdout as output:
            address = output.readline().split()
        if len(address) != 2:
            raise GradeError('The grader did not start. "grade list" in a terminal may say why.')
        self.socket = socket.create_connection(("127.0.0.1", int(address[0])))
        self.socket.settimeout(None)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.requests = self.socket.makefile("rb")
        self.socket.sendall(address[1] + b"\n")

    def converse(self, command: dict[str, Any], session: Any) -> dict[str, Any]:
        self.socket.sendall(json.dumps(command, default=os.fspath).encode() + b"\n")
        for line in self.requests:
            request: dict[str, Any] = json.loads(line)
            if request["op"] == "done":
                return request
            self.socket.sendall(session.answer(request))
        raise GradeError("The grader stopped. Run this again.")

    def close(self) -> None:
        """The process ends when it finds that nobody is listening."""
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.requests.close()
        self.socket.close()


# The connection is here only between commands, so that one which was cut short is never used again.
idle: list[Connection] = []
busy = threading.Lock()


def ask(command: dict[str, Any], namespace: dict[str, Any], provided: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in command.items() if value is not None}
    if "student" in given:
        given["student"] = str(given["student"])
    if course := os.environ.get("BAYES_GRADER_COURSE"):
        given.setdefault("course", course)
    if busy.locked():
        raise GradeError(f"{command['command']}() is called by the code being checked. Move it out.")
    if idle and idle[0].process.poll() is not None:
        idle.pop().close()
    connection = idle.pop() if idle else Connection()
    try:
        with busy, driver().borrowed(namespace, provided) as session:
            done = connection.converse({**given, "folder": os.getcwd()}, session)
    except BaseException:
        connection.close()
        raise
    idle.append(connection)
    if "error" in done:
        raise GradeError(done["error"])
    return done

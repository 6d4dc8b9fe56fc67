"""Loads a Python submission statement by statement and calls it, as grader/core/protocol.ts describes."""

from __future__ import annotations

import builtins
import importlib.machinery
import json
import os
import sys
from collections.abc import Callable
from functools import cache, cached_property, partial
from types import ModuleType
from typing import Any

# A launcher may run this file in a process whose path does not start with its folder.
DRIVER_FOLDER = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, DRIVER_FOLDER)

from driver_environment import Seeds, kept_generators, prepare_main  # noqa: E402
from driver_notices import take_notices  # noqa: E402
from driver_statements import Parser  # noqa: E402
from driver_values import NativeArguments, plain  # noqa: E402

sys.path[:] = [folder for folder in sys.path if folder != DRIVER_FOLDER]

# A copy, because the submission may assign to the builtins module.
globals()["__builtins__"] = dict(vars(builtins))

MAX_FRAMES = 100


class NotAFunctionError(Exception):
    """The name that is to be called holds something else."""


@cache
def adapter_module(name: str) -> ModuleType:
    """The file adapter_NAME.py, whose folder is not on the submission's path."""
    module = ModuleType(f"adapter_{name}")
    path = os.path.join(DRIVER_FOLDER, f"{module.__name__}.py")
    importlib.machinery.SourceFileLoader(module.__name__, path).exec_module(module)
    return module


def adapt(adapter: dict[str, Any], *subject: Any) -> Any:
    return adapter_module(adapter["name"]).adapt(*subject, adapter.get("options", {}))


def is_absent(package: str) -> bool:
    return (
        package not in sys.modules
        and package not in sys.builtin_module_names
        and importlib.machinery.PathFinder.find_spec(package) is None
    )


def describe(error: BaseException) -> dict[str, Any]:
    frames: list[tuple[str, int]] = []
    traceback = error.__traceback__
    while traceback:
        frames.append((traceback.tb_frame.f_code.co_filename, traceback.tb_lineno))
        traceback = traceback.tb_next
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)[:8000]
    except Exception:  # noqa: BLE001 (the submission's own __str__ raised)
        text = ""
    failure: dict[str, Any] = {
        "kind": "exception",
        "message": type(error).__name__ + (text and f": {text}"),
    }
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        frames.append((error.filename, error.lineno))
    elif (
        isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name
    ):
        failure["missingPackage"] = error.name
    elif isinstance(error, MemoryError):
        failure.update(
            kind="crash", message="MemoryError: the program ran out of memory."
        )
    elif isinstance(error, SystemExit):
        failure["message"] = f"SystemExit: the code called exit({text})."
    elif isinstance(error, NotAFunctionError):
        failure.update(kind="not-a-function", message=text)
    if len(frames) > 2 * MAX_FRAMES:
        del frames[MAX_FRAMES:-MAX_FRAMES]
    return {**failure, "frames": frames}


class Session:
    """One submission in this process. Each `on_` method serves the request of that name."""

    def __init__(self, start: dict[str, Any]) -> None:
        self.replies = os.fdopen(os.dup(start["descriptor"]), "wb")
        self.pid = os.getpid()
        self.encode = json.JSONEncoder(
            separators=(",", ":"), check_circular=False
        ).encode
        path = os.path.abspath(start["file"])
        self.seeds = Seeds(start["seed"])
        self.folder = os.path.dirname(path)
        self.parser = Parser(path)
        self.namespace = prepare_main(path)
        self.provided = dict(self.namespace)
        self.seen = set(self.namespace)
        self.reply(os.getcwd)

    @cached_property
    def generators(self) -> list[Any]:
        """First asked for once the file has loaded."""
        return kept_generators(self.folder)

    def reply(self, compute: Callable[[], Any]) -> bool:
        """Sends a value or its failure, and tells whether it was a value."""
        # Output that was closed, or sent to a file since closed, must not make later printing fail.
        if getattr(sys.stdout, "closed", False):
            sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        try:
            line = self.encode({"value": compute(), **take_notices()})
        except BaseException as error:  # noqa: BLE001 (whatever it raises is the reply)
            line = self.encode({"failure": describe(error), **take_notices()})
        if os.getpid() != self.pid:  # The submission forked, and this is the copy.
            os._exit(0)
        self.replies.write(f"\n\x1e{line}\n".encode())
        self.replies.flush()
        return line.startswith('{"value"')

    def on_parse(self, request: dict[str, Any]) -> None:
        parse = partial(self.parser.parse, sketches=request["sketches"])
        for block in request["blocks"]:
            self.reply(partial(parse, block["code"], block["line"]))

    def run(self, index: int, seed: int | None, stream: int) -> dict[str, list[str]]:
        if seed is not None:
            self.seeds.restart(seed, kept_generators(self.folder))
        self.seeds.enter_statement(stream)
        # A statement with `await`, which notebooks allow, gives a coroutine.
        waiting = eval(self.parser.statements[index], self.namespace)
        if waiting is not None:
            __import__("asyncio").run(waiting)
        added = [name for name in self.namespace if name not in self.seen]
        self.seen.update(added)
        lacks = [name for name in self.parser.guarded[index] if is_absent(name)]
        return {"added": added, "lacks": lacks}

    def on_run(self, request: dict[str, Any]) -> None:
        going = True
        for item in request["statements"]:
            if going:
                seeds = item.get("seed"), item["stream"]
                going = self.reply(partial(self.run, item["id"], *seeds))
            else:
                self.reply(lambda: None)

    def on_names(self, _request: dict[str, Any]) -> None:
        self.reply(
            lambda: [
                (name, value is None or value is Ellipsis)
                for name, value in list(self.namespace.items())
                if not (
                    name.startswith("__")
                    or type(value) is ModuleType
                    or self.provided.get(name, self) is value
                )
            ]
        )

    def look_up(self, name: str) -> Any:
        if name not in self.namespace:
            raise NameError(f"name {name!r} is not defined")
        return self.namespace[name]

    def on_read(self, request: dict[str, Any]) -> None:
        def read() -> Any:
            value = self.look_up(request["name"])
            self.seeds.restart(self.seeds.load_seed, self.generators)
            if "adapter" in request:
                return plain(adapt(request["adapter"], value))
            # A SymPy symbol can be called, but is a value.
            return plain(
                value()
                if callable(value) and not hasattr(value, "free_symbols")
                else value
            )

        self.reply(read)

    def on_call(self, request: dict[str, Any]) -> None:
        native = NativeArguments(
            request["forms"], request["functions"], request["asLists"]
        )

        def call(args: list[Any], seed: int | None) -> Any:
            function = self.look_up(request["name"])
            if not callable(function):
                raise NotAFunctionError(
                    f"{request['name']} is of type {type(function).__name__}, not a function."
                )
            arguments = native.convert(args)
            if seed is not None:
                self.seeds.restart(seed, self.generators)
            if "adapter" in request:
                return plain(adapt(request["adapter"], function, arguments))
            return plain(native.call(function, arguments))

        for item in request["calls"]:
            self.reply(partial(call, item["args"], item.get("seed")))


def serve() -> None:
    requests = os.fdopen(os.dup(0), "rb")
    decode = json.JSONDecoder().decode
    session = Session(decode(requests.readline().decode()))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(nowhere, descriptor)
    sys.stderr = sys.stdout
    for line in requests:
        request = decode(line.decode())
        getattr(session, f"on_{request['op']}")(request)
    os._exit(0)


if __name__ == "__main__":
    serve()

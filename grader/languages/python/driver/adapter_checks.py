"""Runs the generators, filters and laws of an author's checks.py, as grader/course/script-checks.ts asks."""

from __future__ import annotations

import importlib.util
import inspect
from collections.abc import Callable, Mapping
from typing import Any


class NeedsCall(BaseException):
    """A law called the function under test, whose reply the grader must fetch."""


def outline(value: Any, depth: int = 0) -> Any:
    """The keys of the checks, with "function" for each function."""
    if isinstance(value, Mapping) and depth < 3:
        return {key: outline(part, depth + 1) for key, part in value.items()}
    return "function" if callable(value) else None


def with_arguments(function: Callable[..., Any], *offered: Any) -> Any:
    """Calls a function with as many of the offered arguments as it takes."""
    return function(*offered[: len(inspect.signature(function).parameters)])


def native(output: Any) -> Any:
    if isinstance(output, dict):
        return {field: native(part) for field, part in output.items()}
    if isinstance(output, list) and importlib.util.find_spec("numpy"):
        return importlib.import_module("numpy").array(output, dtype="float64")
    return output


def apply_law(law: Callable[..., Any], args: Any, options: dict[str, Any]) -> Any:
    output, *replies = map(native, options["outputs"])

    def call(other: Mapping[str, Any]) -> Any:
        if not replies:
            raise NeedsCall(other)
        return replies.pop(0)

    try:
        return {"broken": with_arguments(law, args, output, call)}
    except NeedsCall as need:
        return {"needs": need.args[0]}


def adapt(subject: Any, *rest: Any) -> Any:
    if len(rest) == 1:
        return outline(subject)
    arguments, options = rest
    check = subject()[options["task"]][options["check"]]
    args = dict(zip(options["names"], arguments))
    if options["check"] == "laws":
        return apply_law(check[options["law"]], args, options)
    return with_arguments(check, args)

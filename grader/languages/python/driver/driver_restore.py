"""Leaves a notebook's kernel as it was before the grader called the student's code."""

from __future__ import annotations

import builtins
import operator
import os
import random
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from driver_environment import do_nothing, refuse_input

# The smallest arrays are copied first, up to this in all.
MOST_COPIED_BYTES = 100_000_000


def own_values(namespace: dict[str, Any], provided: dict[str, Any]) -> list[Any]:
    """What the notebook's variables hold, and those of the modules that lie beside it."""
    folder = os.getcwd()
    helpers = [
        vars(module)
        for module in map(sys.modules.get, (name[:-3] for name in os.listdir(folder) if name.endswith(".py")))
        if type(module) is ModuleType and os.path.dirname(str(vars(module).get("__file__"))) == folder
    ]
    return [
        value
        for variables in (namespace, *helpers)
        for name, value in list(variables.items())
        if not name.startswith("__") and provided.get(name, provided) is not value
    ]


def global_generators() -> list[Any]:
    return [sys.modules[name] for name in ("random", "numpy.random") if name in sys.modules]


def keep_generator(stack: ExitStack, generator: Any) -> None:
    if type(generator).__name__ == "Generator":
        stack.callback(setattr, generator.bit_generator, "state", generator.bit_generator.state)
    elif generator is random or isinstance(generator, random.Random):
        stack.callback(generator.setstate, generator.getstate())
    else:
        stack.callback(generator.set_state, generator.get_state(legacy=False))


def refill(container: Any, contents: Any) -> None:
    """Changes no more than it must, as a loop of the student's may be going through it."""
    if isinstance(container, dict):
        for key in container.keys() - contents.keys():
            del container[key]
        container.update(contents)
    elif isinstance(container, list):
        container[:] = contents
    elif container != contents:
        container.clear()
        container.update(contents)


def keep_contents(stack: ExitStack, values: list[Any]) -> None:
    """Of lists, dicts, sets and arrays, one level deep."""
    for value in values:
        if type(value) in (list, dict, set):
            stack.callback(refill, value, value.copy())
    array = getattr(sys.modules.get("numpy"), "ndarray", None)
    arrays = [value for value in values if type(value) is array and value.flags.writeable]
    room = MOST_COPIED_BYTES
    for value in sorted(arrays, key=operator.attrgetter("nbytes")):
        room -= value.nbytes
        if room >= 0:
            stack.callback(restore_array, value, value.copy())


def restore_array(array: Any, contents: Any) -> None:
    if array.shape == contents.shape and array.flags.writeable:
        array[...] = contents


def replace(stack: ExitStack, owner: Any, name: str, stand_in: Any) -> None:
    stack.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, stand_in)


def close_figures_but(numbers: list[int]) -> None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    for number in set(pyplot.get_fignums()) - set(numbers) if pyplot else ():
        vars(pyplot)["close"](number)


def keep_figures(stack: ExitStack) -> None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    numbers = pyplot.get_fignums() if pyplot else []
    if pyplot and numbers:
        stack.callback(pyplot.figure, pyplot.gcf().number)
        pyplot.figure()  # The student's code draws on this, and not on one of their own.
    stack.callback(close_figures_but, numbers)
    if pyplot:
        replace(stack, pyplot, "show", do_nothing)


@contextmanager
def undisturbed(namespace: dict[str, Any], values: list[Any], generators: list[Any]) -> Iterator[None]:
    """Within this nothing is shown or asked for. After it, variables and generators are as they were."""
    with ExitStack() as stack:
        stack.callback(os.chdir, os.getcwd())
        stack.callback(refill, namespace, dict(namespace))
        keep_contents(stack, values)
        for generator in (*global_generators(), *generators):
            keep_generator(stack, generator)
        keep_figures(stack)
        nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stack.enter_context(redirect_stdout(nowhere))
        stack.enter_context(redirect_stderr(nowhere))
        stack.enter_context(warnings.catch_warnings())
        replace(stack, builtins, "input", refuse_input)
        if hasattr(builtins, "display"):
            replace(stack, builtins, "display", do_nothing)
        yield

"""Turns arguments into native values, and results into plain data."""

from __future__ import annotations

import builtins
import math
import os
import sys
from collections import deque
from collections.abc import Iterator, Mapping, ValuesView
from functools import cached_property
from itertools import islice, takewhile
from types import SimpleNamespace
from typing import Any

# A copy, because the submission may assign to the builtins module.
globals()["__builtins__"] = dict(vars(builtins))

MAX_DEPTH = 16
MAX_ITEMS = 5_000_000


class NativeArguments:
    """Builds the arguments of each call afresh, by their declared forms."""

    def __init__(
        self, forms: list[dict[str, Any]], functions: list[str], as_lists: bool
    ) -> None:
        self.forms = forms
        self.functions = [eval(source, {}) for source in functions]
        self.as_lists = as_lists
        self.names = [form.get("name", "") for form in forms]

    @cached_property
    def numpy(self) -> Any:
        try:
            return None if self.as_lists else __import__("numpy")
        except ImportError:
            return None

    def convert(self, args: list[Any]) -> list[Any]:
        return [self.native(value, form) for value, form in zip(args, self.forms)]

    def call(self, function: Any, arguments: list[Any]) -> Any:
        """Passes the arguments by name if the function has all the stated names, and else in order."""
        code = getattr(function, "__code__", None)
        if code and list(code.co_varnames[: code.co_argcount]) == self.names:
            return function(*arguments)
        parameters = parameters_of(function)
        # A starter writes a reserved word such as `lambda` as `lambda_`.
        names = [name if name in parameters else f"{name}_" for name in self.names]
        if not all(name in parameters for name in names):
            return function(*arguments)
        by_name = dict(zip(names, arguments))
        # Wrappers and positional-only parameters may refuse keywords, so those that can go in order do.
        leading = takewhile(
            lambda name: name in names and not parameters[name], parameters
        )
        return function(*[by_name.pop(name) for name in leading], **by_name)

    def native(self, value: Any, form: dict[str, Any]) -> Any:
        if form["type"] == "function":
            return self.functions[value]
        if form["type"] == "table":
            return data_frame(value, form["columns"])
        integer = form["type"] == "integer"
        if form["dimensions"] and self.numpy:
            return self.numpy.array(value, dtype="int64" if integer else "float64")
        return numbers(value, integer)


def parameters_of(function: Any) -> dict[str, bool]:
    """The named parameters in order, each with whether it is keyword-only."""
    try:
        signature = __import__("inspect").signature(
            getattr(function, "pyfunc", function)
        )
    except (TypeError, ValueError):
        return {}
    return {
        name: one.kind == one.KEYWORD_ONLY
        for name, one in signature.parameters.items()
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    }


def data_frame(table: list[list[Any]], columns: list[dict[str, Any]]) -> Any:
    pandas = __import__("pandas")

    def series(cells: list[Any], column: dict[str, Any]) -> Any:
        if "labels" in column:
            return pandas.Series([column["labels"][at] for at in cells], dtype=str)
        integer = column["type"] == "integer"
        return pandas.Series(cells, dtype="int64" if integer else "float64")

    return pandas.DataFrame(
        {column["name"]: series(cells, column) for cells, column in zip(table, columns)}
    )


def numbers(value: Any, integer: bool) -> Any:
    if isinstance(value, list):
        return [numbers(item, integer) for item in value]
    if value is None:
        return math.nan
    return value if integer and isinstance(value, int) else float(value)


def to_float(value: Any) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def is_from(value: Any, module: str, name: str) -> bool:
    """Like isinstance, for a library that only the submission may import."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_students(kind: type) -> bool:
    path = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return path.startswith(
        os.path.dirname(sys.modules["__main__"].__file__ or "") + os.sep
    )


def fields(value: Any) -> Mapping[Any, Any] | None:
    """The parts of a value that has named parts."""
    kind = type(value)
    if isinstance(value, Mapping):
        return value
    if is_from(value, "pandas", "DataFrame"):
        # The labels of a lone column may name the fields of a record.
        labelled = (
            fields(value.iloc[:, 0]) if value.shape[1] == 1 < len(value) else None
        )
        return labelled or {name: column.tolist() for name, column in value.items()}
    if is_from(value, "pandas", "Series"):
        named = (
            value.index.is_unique
            and len(value)
            and all(isinstance(key, str) for key in value.index)
        )
        return dict(value.items()) if named else None
    if kind.__name__ == "multivariate_normal_frozen":
        return {"mean": value.mean, "covariance": value.cov}
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return dict(zip(kind._fields, value))
    if hasattr(kind, "__dataclass_fields__"):
        return {name: getattr(value, name) for name in kind.__dataclass_fields__}
    if isinstance(value, SimpleNamespace) or (
        is_students(kind) and not isinstance(value, (list, tuple, Iterator))
    ):
        names = [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
        return {
            name: getattr(value, name) for name in names if not name.startswith("_")
        } or None
    return None


def from_sympy(value: Any) -> Any:
    if value.is_number and (
        value.is_extended_real or value is sys.modules["sympy"].nan
    ):
        return float(value)
    return str(value)


def from_astropy(quantity: Any) -> Any:
    """The number in the quantity's own unit. Units that cancel, as km / Mpc do, are multiplied out."""
    is_magnitude = hasattr(quantity.unit, "function_unit")
    cancels = quantity.unit.physical_type == "dimensionless" and not is_magnitude
    return quantity.to_value("") if cancels else quantity.value


def from_scipy(frozen: Any) -> str:
    """A frozen distribution as the call that makes it, with every argument named."""
    names = [*(frozen.dist.shapes or "").replace(",", " ").split(), "loc", "scale"]
    given = {**dict(zip(names, frozen.args)), **frozen.kwds}
    arguments = ", ".join(f"{name}={plain(item)}" for name, item in given.items())
    return f"scipy.stats.{frozen.dist.name}({arguments})"


def plain(value: Any, depth: int = 0) -> Any:
    """The value as data that JSON can hold. What has no such form is described, like `<function>`."""
    if value is None or isinstance(value, (float, bool, str)):
        return value
    if isinstance(value, int):
        return value if abs(value) < 2**53 else to_float(value)
    if depth > MAX_DEPTH:
        raise ValueError("the result is nested too deeply, or contains itself")
    if type(value) in (list, tuple):
        return (
            value
            if set(map(type, value)) <= {float}
            else [plain(item, depth + 1) for item in value]
        )
    if is_from(value, "astropy.units", "Quantity"):
        return plain(from_astropy(value), depth + 1)
    if is_from(value, "numpy", "ndarray") or is_from(value, "numpy", "generic"):
        if value.dtype.kind in "fiub":
            return (
                value.astype(float, copy=False) if value.dtype.kind == "f" else value
            ).tolist()
        named = {name: value[name] for name in value.dtype.names or ()}
        return plain(named or value.tolist(), depth + 1)
    return plain_object(value, depth + 1)


def plain_object(value: Any, depth: int) -> Any:
    if value is Ellipsis:
        return None
    if isinstance(value, complex) or is_from(value, "mpmath", "mpc"):
        return float(value.real) if value.imag == 0 else f"<complex number {value}>"
    if is_from(value, "sympy", "Expr") and not value.is_Matrix:
        return from_sympy(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if is_from(value, "scipy.stats.distributions", "rv_frozen"):
        return from_scipy(value)
    if callable(value):
        return "<function>"
    named = fields(value)
    if named is not None:
        return {str(key): plain(item, depth) for key, item in named.items()}
    if hasattr(value, "tolist"):
        return plain(value.tolist(), depth)
    if hasattr(value, "__array__") and "numpy" in sys.modules:
        return plain(sys.modules["numpy"].asarray(value), depth)
    if hasattr(value, "__float__"):
        return to_float(value)
    if isinstance(value, (list, tuple, range, deque, Iterator, ValuesView)) or is_from(
        value, "sympy", "Tuple"
    ):
        items = list(islice(value, MAX_ITEMS + 1))
        return (
            plain(items, depth)
            if len(items) <= MAX_ITEMS
            else f"<{type(value).__name__} without end>"
        )
    return f"<{type(value).__name__}>"

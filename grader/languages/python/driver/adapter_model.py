"""Tells which form a model is given in, and evaluates one of PyMC."""

from __future__ import annotations

import importlib
import inspect
import math
import sys
from functools import cached_property
from typing import Any


def stan_code(value: Any) -> Any:
    if callable(value):
        value = value()
    if type(value).__name__ == "CmdStanModel":
        return value.code()
    return "a PyMC model of one data set" if is_pymc(value) else value


def is_pymc(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("pymc"), "Model", ()))


def signature_of(function: Any) -> dict[str, list[str]] | None:
    """None for a function that takes any number of arguments."""
    parameters = inspect.signature(function).parameters.values()
    if any(one.kind == one.VAR_POSITIONAL for one in parameters):
        return None
    named = [one for one in parameters if one.kind != one.VAR_KEYWORD]
    return {
        "parameters": [one.name for one in named],
        "required": [one.name for one in named if one.default is one.empty],
    }


class Density:
    """A PyMC model's log density in its free variables, with no Jacobian."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.numpy = importlib.import_module("numpy")
        self.pytensor = importlib.import_module("pytensor")

    def settings(self) -> Any:
        return self.pytensor.config.change_flags(mode="FAST_COMPILE", cxx="")

    @cached_property
    def forward(self) -> Any:
        """From the free variables to their transformed values."""
        free = self.model.free_RVs
        transforms = [self.model.rvs_to_transforms[one] for one in free]
        forwards = [
            transform.forward(one, *one.owner.inputs) if transform else one
            for one, transform in zip(free, transforms)
        ]
        with self.settings():
            return self.pytensor.function(free, forwards, on_unused_input="ignore")

    def compiled(self, compiler: Any, optimizer: str) -> Any:
        """From the transformed values to the log density."""
        with self.settings():
            return compiler(
                outputs=self.model.logp(jacobian=False),
                inputs=[self.model.rvs_to_values[one] for one in self.model.free_RVs],
                mode=self.pytensor.compile.Mode(linker="py", optimizer=optimizer),
                on_unused_input="ignore",
            )

    @cached_property
    def stable(self) -> Any:
        """With the rewrites that keep log(1 - sigmoid(x)) finite."""

        def compiler(outputs: Any, **options: Any) -> Any:
            return self.model.compile_fn(outputs, point_fn=False, **options)

        return self.compiled(compiler, "o3")

    @cached_property
    def rough(self) -> Any:
        """With no rewrites, which take most of the time."""
        return self.compiled(self.pytensor.function, "merge")

    def at(self, point: dict[str, Any], roughly: bool) -> float:
        arrays = [
            self.numpy.array(point[one.name], dtype=one.dtype, ndmin=one.ndim)
            for one in self.model.free_RVs
        ]
        log_density = self.rough if roughly else self.stable
        with self.numpy.errstate(all="ignore"):
            values = self.forward(*arrays)
            # A transform has no value outside the range that it maps to.
            if not all(self.numpy.isfinite(value).all() for value in values):
                return -math.inf
            return float(log_density(*values))


# By function and data. Building a model costs far more than evaluating it.
densities: dict[tuple[Any, str], Density | None] = {}


def density_of(function: Any, data: dict[str, Any]) -> Density | None:
    exact = [
        (type(value), value.tolist() if hasattr(value, "tolist") else value)
        for value in data.values()
    ]
    key = (function, repr(exact))
    if key not in densities:
        model = function(**data)
        densities[key] = Density(model) if is_pymc(model) else None
    return densities[key]


def adapt(value: Any, *request: Any) -> Any:
    """A read passes the options alone, and a call passes its arguments before them."""
    if len(request) == 1:
        return stan_code(value)
    arguments, options = request
    if options["step"] == "signature":
        return signature_of(value)
    density = density_of(value, dict(zip(options["names"], arguments)))
    if density is None:
        return None
    if options["step"] == "unknowns":
        return {one.name: one.ndim for one in density.model.free_RVs}
    return [density.at(point, options["roughly"]) for point in options["points"]]

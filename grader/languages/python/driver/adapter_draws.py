"""Turns draws, as Python tools hold them, into lists and records of arrays, for tasks/draws/input."""

from __future__ import annotations

import os
import re
import sys
from collections import deque
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, BinaryIO


def open_file(path: str, extension: str) -> Any:
    if extension in ("npy", "npz"):
        return import_module("numpy").load(path)
    if extension == "nc":
        xarray = import_module("xarray")
        engine = "netcdf4" if find_spec("netCDF4") else import_module("h5netcdf").__name__
        dataset = xarray.open_dataset(path, engine=engine)
        return dataset if dataset.data_vars else from_groups(
            lambda group: xarray.open_dataset(path, engine=engine, group=group)
        )
    import_module("pyarrow")
    table = import_module(f"pyarrow.{extension}").read_table(path)
    return {name: table[name].to_numpy() for name in table.column_names}


def from_dataset(dataset: Any) -> dict[str, Any]:
    """A row for each draw of each chain, with its labels."""
    if "chain" in dataset.dims and "draw" in dataset.dims:
        dataset = dataset.stack(sample=("chain", "draw"))
    rows = next((name for name in ("sample", "draw") if name in dataset.dims), None)
    if rows is None:
        return {name: variable.values for name, variable in dataset.data_vars.items()}
    return {
        name: dataset[name].transpose(rows, ...).values
        for name in (*dataset.data_vars, "chain", "draw")
        if name in dataset.variables and rows in dataset[name].dims
    }


def from_groups(group: Any) -> dict[str, Any]:
    """The posterior of ArviZ's groups, with its divergences if it has any on record."""
    posterior = from_dataset(group("posterior"))
    try:
        return {**posterior, "divergent__": from_dataset(group("sample_stats"))["diverging"]}
    except (KeyError, OSError):
        return posterior


def from_ensemble(sampler: Any) -> dict[str, Any]:
    chain = sampler.get_chain().swapaxes(0, 1)
    names = getattr(sampler, "parameter_names", None) or {}
    draws = {name: chain[:, :, index] for name, index in names.items()}
    return {"with_burn_in__": draws or chain}


def from_frame(frame: Any) -> dict[str, Any]:
    labels = [name for name in frame.index.names if name in ("chain", "walker", "draw")]
    return {
        **{name: frame.index.get_level_values(name).to_numpy() for name in labels},
        **{str(name): column.to_numpy() for name, column in frame.items()},
    }


def unwrap(value: Any) -> Any:
    """What a library's object holds. The libraries are known by their methods, so none is imported."""
    kind = type(value)
    if hasattr(kind, "get_chain"):
        return from_ensemble(value)
    if kind.__name__ == "CmdStanMCMC":
        draws = value.draws()
        return {name: draws[:, :, i].T for i, name in enumerate(value.column_names)}
    if kind.__name__ in ("InferenceData", "DataTree") and "posterior" in value:
        return from_groups(value.__getitem__)
    if hasattr(kind, "data_vars"):
        return from_dataset(value)
    if hasattr(kind, "to_dataset") and value.name is not None:
        return from_dataset(value.to_dataset())
    if hasattr(kind, "to_frame"):
        return from_frame(value.to_frame())
    if hasattr(kind, "iloc"):
        return from_frame(value)
    if getattr(getattr(value, "dtype", None), "names", None):
        return {name: value[name] for name in value.dtype.names}
    return value


class Packer:
    """Writes arrays to a file as doubles, and leaves in the place of each its offset and shape."""

    def __init__(self, file: BinaryIO, options: dict[str, Any]) -> None:
        self.file = file
        self.options = options
        self.numpy = import_module("numpy")

    def is_needed(self, name: str) -> bool:
        return not name.isascii() or re.sub("[^a-z]", "", name.lower()) in self.options["stems"]

    def pack(self, value: Any) -> Any:
        value = unwrap(value)
        if isinstance(value, Mapping):
            is_large = sum(getattr(item, "size", 1) for item in value.values()) > self.options["large"]
            narrow = len(value) == 1 or not is_large
            return {
                str(name): self.pack(item) if narrow or self.is_needed(str(name)) else None
                for name, item in value.items()
            }
        if isinstance(value, (list, tuple, deque)):
            if len(value) <= self.options["chains"]:
                return [self.pack(item) for item in value]
            if isinstance(value[0], Mapping):
                return self.pack({name: [row[name] for row in value] for name in value[0]})
        elif not hasattr(value, "__array__"):
            return value
        return self.write(value)

    def write(self, value: Any) -> Any:
        try:
            array = self.numpy.asarray(value)
        except ValueError:  # Its rows differ in length.
            return value
        if array.ndim == 0 or array.dtype.kind == "c":
            return value
        key = "array__"
        try:
            array = array.astype("<f8")
        except (TypeError, ValueError):
            codes = self.numpy.unique(array.astype(str), return_inverse=True)[1]
            key, array = "labels__", codes.reshape(array.shape).astype("<f8")
        offset = self.file.tell()
        if offset + array.nbytes <= self.options["bytes"]:
            self.file.write(array.tobytes())
        return {key: [offset, *array.shape]}


def adapt(value: Any, options: dict[str, Any]) -> Any:
    if options.get("extension"):
        value = open_file(value, options["extension"])
    elif callable(value):
        value = value()
    if isinstance(value, (str, os.PathLike)) or not find_spec("numpy"):
        return value
    if isinstance(value, (list, tuple)) and all(isinstance(item, (str, os.PathLike)) for item in value):
        return value
    # The submission may have left its working folder.
    path = os.path.join(os.path.dirname(sys.modules["__main__"].__file__ or ""), options["file"])
    with open(path, "wb") as file:
        return {"packed__": Packer(file, options).pack(value), "file": path}

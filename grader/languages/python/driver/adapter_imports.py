"""Lists the files outside the working folder on which an author's code depends."""

from __future__ import annotations

import ast
import contextlib
import importlib.util
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PACKAGE_FOLDERS = {"site-packages", "dist-packages"}


def mentions(path: Path) -> Iterator[str]:
    """The modules and absolute paths that a file names, also within functions that have not run."""
    with contextlib.suppress(SyntaxError, ValueError, OSError):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                if os.path.isabs(node.value):
                    yield node.value


def locations(name: str) -> list[Path]:
    """The file or folders of a top-level module, or the file that a path names."""
    if os.path.isabs(name):
        return [Path(name)] if os.path.isfile(name) else []
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return []
    if spec and spec.submodule_search_locations:
        return [Path(folder) for folder in spec.submodule_search_locations]
    return [Path(spec.origin)] if spec and spec.origin and spec.has_location else []


def adapt(_value: Any, _options: dict[str, Any]) -> dict[str, list[str]]:
    work = Path(sys.modules["__main__"].__file__ or "").parent
    driver = Path(adapt.__code__.co_filename).parent
    # The home folder is this run's own.
    skipped = [work, Path.home(), driver, Path(os.__file__).parent, Path(sys.base_prefix, "DLLs")]
    own: set[Path] = set()
    installed: set[Path] = set()
    names = [name for name in sys.modules if name.isidentifier() and name != "__main__"]
    names += [name for path in work.rglob("*.py") for name in mentions(path)]
    seen: set[str] = set()
    while names:
        name = names.pop()
        for path in [] if name in seen else locations(name):
            if path.parent.name in PACKAGE_FOLDERS:
                # The record of an installation changes with any of its files.
                installed.add(path / "__init__.py" if path.is_dir() else path)
                installed.update(path.parent.glob(f"{name}-*-info/RECORD"))
            elif not any(folder in path.parents for folder in skipped):
                for file in path.rglob("*") if path.is_dir() else [path]:
                    if file.is_file() and file.suffix != ".pyc":
                        own.add(file)
                        names += mentions(file) if file.suffix == ".py" else []
        seen.add(name)
    return {"own": sorted(map(str, own)), "installed": sorted(map(str, installed))}

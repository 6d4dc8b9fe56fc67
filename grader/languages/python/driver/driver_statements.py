"""Cuts source code into top-level statements that can run one by one."""

from __future__ import annotations
import __future__

import ast
import json
from collections.abc import Iterator
from types import CodeType

from driver_sketch import Sketcher

OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_main_guard(test: ast.expr) -> bool:
    if not (
        isinstance(test, ast.Compare)
        and len(test.ops) == 1
        and isinstance(test.ops[0], ast.Eq)
    ):
        return False
    sides = {
        getattr(side, "id", None) or getattr(side, "value", None)
        for side in (test.left, *test.comparators)
    }
    return sides == {"__name__", "__main__"}


def flatten(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Opens up the main guard, and gives each imported name a statement of its own."""
    for node in body:
        if isinstance(node, ast.If) and is_main_guard(node.test):
            yield from flatten(node.body)
        elif isinstance(node, ast.Import):
            yield from (
                ast.copy_location(ast.Import([name]), node) for name in node.names
            )
        elif isinstance(node, ast.ImportFrom):
            yield from (
                ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node)
                for name in node.names
            )
        else:
            yield node


def bound_names(statement: ast.stmt) -> list[str]:
    names = []
    pending: list[ast.AST] = [statement]
    while pending:
        node = pending.pop()
        if isinstance(node, DEFINITIONS):
            names.append(node.name)
        elif isinstance(node, ast.alias) and node.name != "*":
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
        elif not isinstance(node, OWN_SCOPES):
            pending.extend(reversed(list(ast.iter_child_nodes(node))))
    return list(dict.fromkeys(names))


def role(node: ast.stmt) -> str:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return "import"
    return "function" if isinstance(node, DEFINITIONS) else "other"


def sketch(node: ast.stmt) -> str | None:
    try:
        return json.dumps(Sketcher().of(node), separators=(",", ":"))
    except RecursionError:
        return None


def lines_of(node: ast.stmt) -> tuple[int, int]:
    starts = [part.lineno for part in (node, *getattr(node, "decorator_list", []))]
    return min(starts), node.end_lineno or node.lineno


def guarded_imports(statement: ast.stmt) -> list[str]:
    """The packages that a `try` or an `if` imports. Colab's only tells where the code is running."""
    if not isinstance(statement, (ast.Try, ast.If, ast.With)):
        return []
    paths = [
        getattr(node, "module", None) or alias.name
        for node in ast.walk(statement)
        if isinstance(node, (ast.Import, ast.ImportFrom))
        for alias in node.names
    ]
    return sorted({path.partition(".")[0] for path in paths} - {"google"})


class Parser:
    """Collects the compiled statements of one file."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.statements: list[CodeType] = []
        self.guarded: list[list[str]] = []
        self.future_flags = 0

    def compile(self, node: ast.stmt) -> CodeType:
        code: CodeType = compile(
            ast.Module([node], []),
            self.path,
            "exec",
            self.future_flags | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT,
            dont_inherit=True,
        )
        self.future_flags |= code.co_flags & __future__.annotations.compiler_flag
        return code

    def parse(
        self, source: str, line: int, sketches: bool
    ) -> list[tuple[int, str, list[str], str | None, tuple[int, int]]]:
        """Adds all the statements of a block that starts at `line`, or none of them."""
        nodes = list(flatten(ast.parse("\n" * (line - 1) + source, self.path).body))
        compiled = [self.compile(node) for node in nodes]
        descriptions = [
            (node.lineno, role(node), bound_names(node), sketch(node) if sketches else None, lines_of(node))
            for node in nodes
        ]
        self.statements += compiled
        self.guarded += map(guarded_imports, nodes)
        return descriptions

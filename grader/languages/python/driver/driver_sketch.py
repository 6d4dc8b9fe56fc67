"""Reduces a statement to how its values flow, as grader/core/sketch.ts describes."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any

LONGEST_TEXT = 200
TAGS = {
    **dict.fromkeys(("BinOp", "UnaryOp", "Compare", "JoinedStr"), "new"),
    **dict.fromkeys(("List", "Tuple", "Set", "Dict"), "list"),
    "Expr": "discard",
    "BoolOp": "either",
}


class Sketcher:
    """Sketches the code of one scope. A method named after a kind of node takes that kind."""

    def __init__(self) -> None:
        self.outer_names: set[str] = set()
        self.yields = False

    def of(self, node: Any) -> Any:
        if node is None:
            return None
        if isinstance(node, list):
            return self.group("all", node)
        kind = type(node).__name__.replace("Async", "")
        method = getattr(self, f"on_{kind.lower()}", None)
        if method:
            return method(node)
        sketch = self.group(TAGS.get(kind, "all"), ast.iter_child_nodes(node))
        return sketch if len(sketch) > 1 or kind in TAGS else None

    def group(self, tag: str, nodes: Iterable[Any]) -> list[Any]:
        return [tag, *filter(None, map(self.of, nodes))]

    def bind(self, target: Any, value: Any) -> Any:
        """The target is a name or a node."""
        sketch = target if isinstance(target, str) else self.of(target)
        parts = [] if isinstance(target, str) else ast.walk(target)
        names = [getattr(part, "id", "") for part in parts] or [target]
        return ["set" if self.outer_names.intersection(names) else "let", sketch, value]

    def on_name(self, node: ast.Name) -> Any:
        return node.id

    def on_constant(self, node: ast.Constant) -> Any:
        return ["text", node.value[-LONGEST_TEXT:]] if isinstance(node.value, str) else None

    def on_attribute(self, node: ast.Attribute) -> Any:
        return ["part", self.of(node.value), node.attr]

    def on_subscript(self, node: ast.Subscript) -> Any:
        return ["part", self.of(node.value), None, self.of(node.slice)]

    def on_starred(self, node: ast.Starred) -> Any:
        value = self.of(node.value)
        return value if isinstance(node.ctx, ast.Store) else ["named", None, ["part", value, None]]

    def on_keyword(self, node: ast.keyword) -> Any:
        value = self.of(node.value)
        return ["named", node.arg, value if node.arg else ["part", value, None]]

    def on_call(self, node: ast.Call) -> Any:
        return ["call", *map(self.of, [node.func, *node.args, *node.keywords])]

    def on_assign(self, node: ast.Assign) -> Any:
        sketch = self.of(node.value)
        for target in node.targets:
            sketch = self.bind(target, sketch)
        return sketch

    def on_annassign(self, node: Any) -> Any:
        return node.value and self.bind(node.target, self.of(node.value))

    on_namedexpr = on_annassign

    def on_augassign(self, node: ast.AugAssign) -> Any:
        return self.bind(node.target, ["grow", self.of(node.target), self.of(node.value)])

    def on_delete(self, node: ast.Delete) -> Any:
        return ["either", ["all", *(self.bind(target, self.of(target)) for target in node.targets)], None]

    def on_global(self, node: Any) -> Any:
        self.outer_names.update(node.names)

    on_nonlocal = on_global

    def on_if(self, node: Any) -> Any:
        return ["all", ["new", self.of(node.test)], ["either", self.of(node.body), self.of(node.orelse)]]

    on_ifexp = on_if

    def on_for(self, node: Any) -> Any:
        step = self.bind(node.target, ["part", self.of(node.iter), None])
        loop = ["loop", step, self.of(node.body)]
        return ["all", self.of(node.iter), loop, ["either", self.of(node.orelse), None]]

    def on_while(self, node: ast.While) -> Any:
        loop = ["loop", self.of(node.test), self.of(node.body)]
        return ["all", loop, ["either", self.of(node.orelse), None]]

    def on_try(self, node: Any) -> Any:
        parts = (node.body, *node.handlers, node.orelse, node.finalbody)
        return ["all", *(["either", self.of(part), None] for part in parts)]

    on_trystar = on_try

    def on_match_case(self, node: Any) -> Any:
        """A pattern may bind any part of the subject, which is beyond a sketch."""
        return ["either", ["call", "eval"], self.of(node.body)]

    def on_with(self, node: ast.With) -> Any:
        entered = []
        for item in node.items:
            value = ["grow", self.of(item.context_expr)]
            entered.append(self.bind(item.optional_vars, value) if item.optional_vars else value)
        return ["steps", *entered, self.of(node.body)]

    def on_import(self, node: ast.Import) -> Any:
        sketch: list[Any] = ["all"]
        for alias in node.names:
            path = alias.name if alias.asname else alias.name.partition(".")[0]
            bound = self.bind(alias.asname or path, ["import", path])
            # `import a.b` adds to what an earlier `import a.c` gave.
            sketch.append(bound if alias.asname else ["either", bound, None])
        return sketch

    def on_importfrom(self, node: ast.ImportFrom) -> Any:
        if node.names[0].name == "*" or node.module == "__future__":
            return ["call", "import *"]
        paths = {one.asname or one.name: f"{node.module}.{one.name}" for one in node.names}
        return ["all", *(self.bind(name, ["import", path]) for name, path in paths.items())]

    def on_return(self, node: ast.Return) -> Any:
        return ["return", self.of(node.value)]

    def on_yield(self, node: Any) -> Any:
        self.yields = True
        return self.on_return(node)

    on_yieldfrom = on_yield

    def on_lambda(self, node: Any, method: str | None = None) -> Any:
        inner, given = Sketcher(), node.args
        body = inner.of(node.body) if isinstance(node.body, list) else ["return", inner.of(node.body)]
        if inner.yields:
            body = ["return", ["lazy", ["function", [], body]]]
        names = [one.arg for one in (*given.posonlyargs, *given.args)]
        names += [f"*{one.arg}" for one in (given.vararg, *given.kwonlyargs, given.kwarg) if one]
        return ["function", names, body, self.of([*given.defaults, *given.kw_defaults]), method]

    def decorated(self, node: Any, sketch: Any) -> Any:
        for decorator in reversed(node.decorator_list):
            sketch = ["call", self.of(decorator), sketch]
        return sketch

    def on_functiondef(self, node: Any) -> Any:
        # Annotations are worked out as the function is defined.
        notes = [getattr(one, "annotation", None) for one in ast.iter_child_nodes(node.args)]
        function = self.decorated(node, self.on_lambda(node))
        return ["all", self.of([*notes, node.returns]), self.bind(node.name, function)]

    def on_classdef(self, node: ast.ClassDef) -> Any:
        members = []
        for part in node.body:
            if isinstance(part, (ast.FunctionDef, ast.AsyncFunctionDef)):
                members += [self.on_lambda(part, part.name), self.of(part.decorator_list)]
            else:
                members.append(["scope", self.of(part), self.of(getattr(part, "annotation", None))])
        inherited = self.of([*node.bases, *node.keywords, *node.decorator_list])
        # Having a method is what marks it as a class.
        return self.bind(node.name, ["list", inherited, ["function", [], None, None, "__new__"], *members])

    def on_listcomp(self, node: Any) -> Any:
        steps = [
            ["new", ["let", self.of(part.target), ["part", self.of(part.iter), None]], self.of(part.ifs)]
            for part in node.generators
        ]
        items = self.of([node.key, node.value] if isinstance(node, ast.DictComp) else node.elt)
        # `:=` binds its name outside.
        escaping = [self.bind(one.target, None) for one in ast.walk(node) if isinstance(one, ast.NamedExpr)]
        inside = ["scope", ["discard", ["all", *steps]], ["loop", items]]
        return ["list", ["either", ["all", *escaping], None], inside]

    on_setcomp = on_dictcomp = on_listcomp

    def on_generatorexp(self, node: ast.GeneratorExp) -> Any:
        later = ["function", [], ["return", self.on_listcomp(node)]]
        return ["lazy", self.of(node.generators[0].iter), later]

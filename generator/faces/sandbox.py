"""Jinja's sandbox, closed further: no file paths, and a budget for the work that a game's own template may ask."""

from collections.abc import Sized
from pathlib import PurePath
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

MAX_STEPS = 1_000_000
# What the file name of a built-in template begins with. Those run unmetered, which is quicker.
TRUSTED = "built-in "
_LETTERS_A_STEP = 50


class _Meter(NodeTransformer):
    """Passes each loop's items, and each result that could be large, through the filter that counts them."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "list", "metered")
        elif isinstance(node, nodes.CallBlock):
            # A {% call %} needs its bare call back.
            node.call = node.call.node  # type: ignore[assignment]
        elif isinstance(node, nodes.Call | nodes.Filter | nodes.Concat | nodes.Add | nodes.Mod):
            return _filtered(node, "metered")
        elif isinstance(node, nodes.Output):
            node.nodes = [
                _filtered(part, "metered") if isinstance(part, nodes.Name | nodes.Getattr) else part
                for part in node.nodes
            ]
        return node


def _filtered(node: nodes.Node, *filters: str) -> nodes.Filter:
    name, *others = filters
    wrapped = nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)
    return _filtered(wrapped, *others) if others else wrapped


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        trusted = (self.filename or "").startswith(TRUSTED)
        super().visit_Template(node if trusted else _Meter().visit(node), frame)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Generator
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters["metered"] = self._metered
        self.steps = 0
        self._safe: dict[tuple[type, str], bool] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe or isinstance(obj, type):
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        # A path's methods would read and write any file.
        return self._safe[key] and not isinstance(value, PurePath) and not isinstance(obj, PurePath)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        if isinstance(left, int) and isinstance(right, int):
            self._spend((left * right).bit_length() // 64)
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, Sized):
                self._spend(len(repeated) * times)
        return left * right

    def _metered(self, value: object) -> object:
        size = len(value) if isinstance(value, str | list | tuple) else 0
        self._spend(1 + (size // _LETTERS_A_STEP if isinstance(value, str) else size))
        return value

    def _spend(self, steps: int) -> None:
        self.steps += max(steps, 0)
        if self.steps > MAX_STEPS:
            raise OverflowError(f"it repeats something more than {MAX_STEPS:,} times")

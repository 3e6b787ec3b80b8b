"""Jinja's sandbox, closed further: no file paths, and a budget for all that a game's own template makes and calls."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import wraps
from pathlib import PurePath
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.faces.budget import Budget

# What the file name of a built-in template begins with. Those run unmetered, which is quicker.
TRUSTED = "built-in "
_MADE = (nodes.Call, nodes.Test, nodes.BinExpr, nodes.Compare, nodes.List, nodes.Dict, nodes.Getitem)


class _Meter(NodeTransformer):
    """Passes each loop's items, and all that is made or written, through the filter that weighs them."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Call | nodes.Filter | nodes.Test) and node.dyn_args:
            node.dyn_args = _filtered(node.dyn_args, "list")
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "list")
            # Even a loop that does nothing else reads the clock at each turn.
            node.body.insert(
                0, nodes.ExprStmt(_filtered(nodes.Const(0, lineno=node.lineno), "metered"), lineno=node.lineno)
            )
        elif isinstance(node, nodes.CallBlock):
            # A {% call %} needs its bare call back.
            node.call = node.call.node  # type: ignore[assignment]
        elif isinstance(node, _MADE) or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return _filtered(node, "metered")
        elif isinstance(node, nodes.Concat | nodes.Output):
            node.nodes = [_filtered(part, "metered") for part in node.nodes]
        return node


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        trusted = (self.filename or "").startswith(TRUSTED)
        super().visit_Template(node if trusted else _Meter().visit(node), frame)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Generator
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, metered: bool, filters: Mapping[str, Callable[..., object]], **options: Any) -> None:
        """Nothing need be `metered` for a game with no templates of its own."""
        super().__init__(**options)
        self._is_metered = metered
        self._safe: dict[tuple[type, str], bool] = {}
        self.budget = Budget()
        del self.globals["lipsum"], self.filters["urlize"], self.filters["pprint"]
        self.filters |= filters
        if metered:
            self.filters = {name: self._weighed(name, function) for name, function in self.filters.items()}
        # It takes the context only so that Jinja never runs it while compiling.
        self.filters["metered"] = pass_context(lambda _context, value: self.budget.weigh(value))

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Each run of a template copies these, which Jinja's own chain of mappings makes slow.
        return {**self.globals, **(d or {})}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe or isinstance(obj, type):
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        # A path's methods would read and write any file.
        return self._safe[key] and not isinstance(value, PurePath) and not isinstance(obj, PurePath)

    def call(self, context: Context, called: Any, /, *args: Any, **kwargs: Any) -> Any:
        if self._is_metered and not isinstance(called, Macro):
            args, kwargs = _listed(args, kwargs)
            # The sandbox hands out a string's `format` in a wrapper.
            subject = getattr(getattr(called, "__wrapped__", called), "__self__", "")
            self.budget.weigh_call(getattr(called, "__name__", ""), subject, [*args, *kwargs.values()])
        return super().call(context, called, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        if operator == "%":
            if self._is_metered and isinstance(left, str | bytes):
                self.budget.weigh_call("format", left, [right])
            return left % right
        if self._is_metered:
            self.budget.weigh_product(left, right)
        return left * right

    def _weighed(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        # Some filters are passed Jinja's environment or context before their subject.
        first = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def weighed(*args: Any, **kwargs: Any) -> Any:
            args, kwargs = _listed(args, kwargs)
            self.budget.weigh_call(name, args[first], [*args[first + 1 :], *kwargs.values()])
            # Here as well as in the template, because `map` calls filters too.
            return self.budget.weigh(function(*args, **kwargs))

        return weighed


def _listed(args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """What is made lazily cannot be weighed."""

    def listed(value: Any) -> Any:
        return list(value) if isinstance(value, Iterator) and not isinstance(value, LoopContext) else value

    return tuple(map(listed, args)), {name: listed(value) for name, value in kwargs.items()}

"""Jinja's sandbox, closed further: no file paths, and bounds on the time and memory that a game's own template takes.

All that such a template makes is weighed against one budget, at which point the clock is read too. The few calls that
can make much from little are weighed before they run, so no step is long or large, and Ctrl-C is soon heard.
"""

import re
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import wraps
from itertools import chain
from pathlib import PurePath
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

MAX_STEPS = 1_000_000
MAX_SECONDS = 10
# What the file name of a built-in template begins with. Those run unmetered, which is quicker.
TRUSTED = "built-in "
_LETTERS_A_STEP = 50
# Filters and methods whose result may be as large as the product of their arguments.
_MULTIPLYING = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "wordwrap", "replace", "translate", "join"}
_MULTIPLYING |= {"batch", "slice", "round", "tojson", "to_bytes", "fromkeys", "sum", "format", "format_map"}
# These take time that grows faster than their input, and no drawing needs them.
_WITHHELD = ("urlize", "pprint", "lipsum")
_COMPUTED_WIDTH = re.compile(r"%[^a-zA-Z%]*(\*|\d{5})|%\([^)]*\)[^a-zA-Z%]*\d{5}|\{[^{}]*:[^{}]*(\{|\d{5})")
_MADE = (nodes.Call, nodes.Filter, nodes.Test, nodes.BinExpr, nodes.Compare, nodes.List, nodes.Dict, nodes.Getitem)


class _Meter(NodeTransformer):
    """Passes each loop's items, and all that is made or written, through the filter that weighs them."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(_filtered(node.iter, "list"), "metered")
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

    def __init__(self, metered: bool, **options: Any) -> None:
        """Nothing need be `metered` for a game with no templates of its own."""
        super().__init__(**options)
        self._is_metered = metered
        self._safe: dict[tuple[type, str], bool] = {}
        self.restart()
        for name in _WITHHELD:
            self.filters.pop(name, None)
            self.globals.pop(name, None)
        # It takes the context only so that Jinja never runs it while compiling.
        self.filters["metered"] = pass_context(lambda _context, value: self._metered(value))
        for name in _MULTIPLYING & self.filters.keys() if metered else ():
            self.filters[name] = self._weighed_first(name, self.filters[name])

    def restart(self) -> None:
        """Each face and document has a budget of its own."""
        self._steps, self._deadline = 0, time.process_time() + MAX_SECONDS

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe or isinstance(obj, type):
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        # A path's methods would read and write any file.
        return self._safe[key] and not isinstance(value, PurePath) and not isinstance(obj, PurePath)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        if __self._is_metered and (name := getattr(__obj, "__name__", "")) in _MULTIPLYING:
            args = tuple(map(_listed, args))
            subject = getattr(getattr(__obj, "__wrapped__", __obj), "__self__", "")
            __self._weigh_call(name, subject, [*args, *kwargs.values()])
        return super().call(__context, __obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        if operator == "%":
            if isinstance(left, str) and self._is_metered:
                self._weigh_call("format", left, [right])
            return left % right
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, Collection) and self._is_metered:
                self._spend(_letters(repeated) * times // _LETTERS_A_STEP)
        return left * right

    def _weighed_first(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        # Some filters are passed Jinja's environment or context before their subject.
        skipped = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def weighed(*args: Any, **kwargs: Any) -> Any:
            args = tuple(map(_listed, args))
            self._weigh_call(name, args[skipped], [*args[skipped + 1 :], *kwargs.values()])
            return function(*args, **kwargs)

        return weighed

    def _weigh_call(self, name: str, subject: Any, arguments: list[Any]) -> None:
        """Spends the most that the result can hold."""
        numbers = [abs(each) for each in arguments if isinstance(each, int)]
        longest = max([1, *numbers, *(_letters(each) for each in arguments if not isinstance(each, int))])
        if name.startswith("format"):
            if _COMPUTED_WIDTH.search(str(subject)):
                raise OverflowError("it pads a value to a width that is too large, or worked out")
            letters = (str(subject).count("%") + str(subject).count("{")) * (longest + 100)
        elif name == "sum":
            letters = len(subject) * _letters(subject) if any(isinstance(each, Collection) for each in arguments) else 0
        elif name in ("center", "ljust", "rjust", "zfill", "to_bytes"):
            letters = longest
        elif name == "round":
            letters = longest**2
        elif name == "join" and not isinstance(subject, str):
            letters = len(subject) * longest
        else:
            letters = max(_letters(subject), 1) * longest
        self._spend(letters // _LETTERS_A_STEP)

    def _metered(self, value: object) -> object:
        if isinstance(value, int) and value.bit_length() > 4096:
            raise OverflowError("it works out a number that is too large")
        self._spend(1 + _letters(value) // _LETTERS_A_STEP)
        if time.process_time() > self._deadline:
            raise TimeoutError(f"it takes more than {MAX_SECONDS} seconds")
        return value

    def _spend(self, steps: int) -> None:
        self._steps += max(steps, 0)
        if self._steps > MAX_STEPS:
            raise OverflowError(f"it repeats something more than {MAX_STEPS:,} times")


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _letters(value: object) -> int:
    """About how long it is when written out, counting what it holds as often as it holds it."""
    letters, waiting = 0, [value]
    while waiting and letters <= MAX_STEPS * _LETTERS_A_STEP:
        item = waiting.pop()
        if isinstance(item, Namespace):
            item = item._Namespace__attrs
        if isinstance(item, str | bytes):
            letters += len(item)
        elif isinstance(item, Collection) and not isinstance(item, Undefined):
            letters += len(item) * _LETTERS_A_STEP
            waiting += chain(*item.items()) if isinstance(item, Mapping) else item
    return letters

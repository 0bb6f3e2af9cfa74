"""Adds counting to a learner's program, and notes each call of its recursive functions."""

import ast
import collections
import itertools
import operator
import sys
import time
from typing import Any

FILE = "program.py"
STEPS_BETWEEN_CHECKS = 1024
LISTS = (list, tuple, collections.deque, bytearray)
SETS = (set, frozenset)
CONTAINERS = (*LISTS, *SETS, dict)
LARGEST_NUMBER = 2**53


class Limit(BaseException):
    """Not an Exception, so that the program's own handlers let it pass."""


def instrument(tree: ast.Module, recursive: list[str]) -> ast.Module:
    def statement(source: str, like: ast.AST) -> Any:
        node = ast.parse(source).body[0]
        for part in ast.walk(node):
            ast.copy_location(part, like)
        return node

    def counter_of(loop: ast.AST) -> str:
        calls = (node.func for node in ast.walk(loop) if isinstance(node, ast.Call))
        recurses = any(getattr(it, "id", getattr(it, "attr", "")) in recursive for it in calls)
        return "_queens_pass()" if recurses else "_queens_step()"

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, statement(counter_of(node), node))
        elif isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
            node.generators[-1].ifs.insert(0, statement(f"not {counter_of(node)}", node).value)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            start = 0 if ast.get_docstring(node) is None else 1
            if node.name in recursive:
                guarded = statement("try: pass\nfinally: _queens_leave()", node)
                guarded.body = node.body[start:]
                node.body[start:] = [statement(f"_queens_enter({recursive.index(node.name)})", node), guarded]
            else:
                node.body.insert(start, statement("_queens_step()", node))
    return tree


class Tracer:
    def __init__(self, limits: dict[str, int], recursive: list[str]) -> None:
        self.limits = limits
        self.recursive = recursive
        self.deadline = time.monotonic() + limits["seconds"]
        self.batch = itertools.repeat(None, 0)
        # It is called in every loop, so all but one call in a thousand stay in C.
        self.step = itertools.chain.from_iterable(iter(self.next_batch, None)).__next__
        self.restart(True)

    def restart(self, is_on: bool) -> None:
        """Forgets what has happened so far."""
        self.is_on = is_on
        self.granted = operator.length_hint(self.batch)
        self.totals = [0] * len(self.recursive)
        self.calls: list[dict[str, Any]] = []
        self.variables: list[dict[str, Any]] = []
        self.places: dict[Any, int] = {}
        # The calls that have not returned. One that is not recorded is None.
        self.stack: list[int | None] = []

    def next_batch(self) -> Any:
        if self.is_late():
            raise Limit("time")
        self.granted += STEPS_BETWEEN_CHECKS
        self.batch = itertools.repeat(None, STEPS_BETWEEN_CHECKS)
        return self.batch

    def is_late(self) -> bool:
        return time.monotonic() > self.deadline

    def is_bulky(self, value: Any) -> bool:
        """Whether it is long or deep, as a list of solutions is."""
        first = next(iter(value), None)
        if not isinstance(first, CONTAINERS) or isinstance(value, (*SETS, dict)):
            return len(value) > self.limits["items"]
        inner = next(iter(first), None)
        is_deep = isinstance(inner, CONTAINERS) or type(inner) is str and len(inner) > 1
        return is_deep or len(value) > self.limits["rows"] or len(first) > self.limits["items"]

    def typed(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, int):
            return value if abs(value) < LARGEST_NUMBER else None
        if isinstance(value, str):
            return value[: self.limits["items"]]
        if not isinstance(value, CONTAINERS) or depth > 2:
            return None
        if isinstance(value, dict):
            return {"map": [[self.typed(it, depth + 1) for it in pair] for pair in value.items()]}
        items = [it if type(it) is bool else self.typed(it, depth + 1) for it in value]
        return {"set": items} if isinstance(value, SETS) else items

    def places_of(self, variables: dict[str, Any]) -> list[int]:
        """The place of each number, text and container in the table of values."""
        places = []
        for name, value in variables.items():
            if type(value) is int:
                key = name, value
            elif not isinstance(value, (bool, str, *CONTAINERS)) or name[:2] == "__":
                continue
            elif type(value) is not bool and self.is_bulky(value):
                key, value = (name, len(value), None), Omitted(len(value))
            else:
                key = name, repr(value)
            if (place := self.places.get(key)) is None:
                place = self.places[key] = len(self.variables)
                shown = {"items": value.items} if type(value) is Omitted else self.typed(value)
                self.variables.append({"name": name, "value": shown})
            places.append(place)
        return places

    def enter(self, function: int) -> None:
        self.totals[function] += 1
        self.step()
        if not self.is_on:
            return self.stack.append(None)
        callee = sys._getframe(1)
        caller = frame = callee.f_back
        variables: dict[str, Any] = {}
        # A generator expression or a helper may stand between two calls.
        while frame.f_code.co_filename == FILE and frame.f_code.co_name != "<module>":
            variables = {**variables, **frame.f_locals, **variables}
            if frame.f_code is callee.f_code:
                break
            frame = frame.f_back
        variables = {**variables, **callee.f_globals, **variables}
        if hasattr(owner := variables.get("self"), "__dict__"):
            variables.update((f"self.{name}", value) for name, value in vars(owner).items())
        names = callee.f_code.co_varnames[: callee.f_code.co_argcount]
        outer = (it for it in reversed(self.stack) if self.calls[it]["function"] == function)
        call = {
            "function": function,
            "parent": next(outer, None),
            "line": caller.f_lineno if caller.f_code.co_filename == FILE else 0,
            "passes": 0,
            "variables": self.places_of(variables),
            "arguments": self.places_of({name: callee.f_locals[name] for name in names}),
        }
        self.stack.append(len(self.calls))
        self.calls.append(call)
        self.is_on = len(self.calls) < self.limits["tracedCalls"]

    def leave(self) -> None:
        if self.stack:
            self.stack.pop()

    def count_pass(self) -> None:
        self.step()
        if self.stack and self.stack[-1] is not None:
            self.calls[self.stack[-1]]["passes"] += 1

    def hooks(self) -> dict[str, Any]:
        """The names that an instrumented program calls."""
        hooks = {"step": self.step, "pass": self.count_pass, "enter": self.enter, "leave": self.leave}
        return {f"_queens_{name}": hook for name, hook in hooks.items()}

    def report(self) -> dict[str, Any]:
        return {
            "steps": self.granted - operator.length_hint(self.batch),
            "functions": [{"name": name, "calls": calls} for name, calls in zip(self.recursive, self.totals)],
            "variables": self.variables,
            "calls": self.calls,
            "isCut": not self.is_on,
        }


Omitted = collections.namedtuple("Omitted", "items")

"""Runs a learner's program, and notes each call of its recursive functions."""

import ast
import builtins
import collections
import io
import itertools
import json
import math
import sys
import time
import traceback
import typing

FILE = "program.py"
TICKS_BETWEEN_CHECKS = 1024
LONGEST_SHOWN = 40
CONTAINERS = (list, tuple, set, frozenset, collections.deque, dict, collections.defaultdict)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Limit(BaseException):
    """Not an Exception, so that the program's own handlers let it pass."""


def recursive_names(tree):
    """The functions that can reach themselves, going by names alone."""
    callees = collections.defaultdict(set)
    for function in ast.walk(tree):
        if isinstance(function, FUNCTIONS):
            for call in ast.walk(function):
                if isinstance(call, ast.Call):
                    callees[function.name].add(getattr(call.func, "id", getattr(call.func, "attr", "")))

    def reaches_itself(name):
        reached = set(callees[name])
        while more := {far for near in reached for far in callees.get(near, ())} - reached:
            reached |= more
        return name in reached

    return [name for name in callees if reaches_itself(name)]


def instrument(tree, names):
    def statement(source, like):
        node = ast.parse(source).body[0]
        for part in ast.walk(node):
            ast.copy_location(part, like)
        return node

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, statement("_queens_tick()", node))
        elif isinstance(node, FUNCTIONS) and node.name in names:
            number = names.index(node.name)
            guarded = statement(f"try: pass\nfinally: _queens_leave({number})", node)
            guarded.body = node.body
            node.body = [statement(f"_queens_enter({number})", node), guarded]
    return tree


def is_bulky(container):
    """Whether it is long or deep, as a list of solutions is."""
    first = next(iter(container), None)
    is_deep = type(first) in CONTAINERS and type(next(iter(first), None)) in CONTAINERS
    return is_deep or len(container) > LONGEST_SHOWN


class Tracer:
    def __init__(self, limits, functions):
        self.limits = limits
        self.calls = []
        self.totals = [0] * functions
        self.stacks = [[] for _ in range(functions)]
        self.is_cut = False
        self.deadline = time.monotonic() + limits["seconds"]
        # It is called in every loop, so all but one call in a thousand stay in C.
        self.tick = itertools.chain.from_iterable(iter(self.more_ticks, None)).__next__

    def more_ticks(self):
        if self.is_late():
            raise Limit("time")
        return itertools.repeat(None, TICKS_BETWEEN_CHECKS)

    def is_late(self):
        return time.monotonic() > self.deadline

    def describe(self, variables):
        """One line for each number, text and container."""
        if hasattr(owner := variables.get("self"), "__dict__"):
            variables.update((f"self.{name}", value) for name, value in vars(owner).items())
        lines = []
        for name, value in variables.items():
            kind = type(value)
            if kind is int or kind is bool:
                if value.bit_length() < 64:
                    lines.append(f"{name} = {value}")
            elif (kind in CONTAINERS or kind is str) and name[:2] != "__":
                shown = f"{kind.__name__}({len(value)})" if is_bulky(value) else repr(value)
                lines.append(f"{name} = {shown[: self.limits['valueLength']]}")
        return "\n".join(lines)[: self.limits["variablesLength"]]

    def enter(self, function):
        self.totals[function] += 1
        self.tick()
        if self.is_cut:
            return
        callee = sys._getframe(1)
        caller = frame = callee.f_back
        variables = {}
        # A generator expression or a helper may stand between two calls.
        while frame.f_code.co_filename == FILE and frame.f_code.co_name != "<module>":
            variables = {**variables, **frame.f_locals, **variables}
            if frame.f_code is callee.f_code:
                break
            frame = frame.f_back
        variables = {**variables, **callee.f_globals, **variables}
        arguments = callee.f_code.co_varnames[: callee.f_code.co_argcount]
        passed = {name: callee.f_locals[name] for name in arguments if name != "self"}
        stack = self.stacks[function]
        line = caller.f_lineno if caller.f_code.co_filename == FILE else 0
        parent = stack[-1] if stack else -1
        stack.append(len(self.calls))
        self.calls.append([function, parent, line, self.describe(variables), self.describe(passed)])
        self.is_cut = len(self.calls) >= self.limits["tracedCalls"]

    def leave(self, function):
        if self.stacks[function]:
            self.stacks[function].pop()


class Output(io.StringIO):
    def __init__(self, longest):
        super().__init__()
        self.longest = longest

    def write(self, text):
        if self.tell() + len(text) > self.longest:
            raise Limit("output")
        return super().write(text)


class Input(io.BytesIO):
    """Notes whether the program has read it."""

    was_read = False

    def read1(self, size=-1):
        self.was_read = True
        return super().read1(size)

    def read(self, size=-1):
        self.was_read = True
        return super().read(size)

    def readline(self, size=-1):
        self.was_read = True
        return super().readline(size)

    def close(self):
        pass


class Arguments(list):
    """Notes whether the program has looked past its own name."""

    was_read = False

    def __getitem__(self, place):
        self.was_read |= place != 0
        return super().__getitem__(place)


def namespace(tracer, stdin):
    """The usual names, and those that LeetCode imports for a program."""

    def read_line(_prompt=""):
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line.rstrip("\n")

    def open_file(file, mode="r", *_, **__):
        if file == 1 or "w" in mode or "a" in mode:
            return sys.stdout
        return stdin.buffer if "b" in mode else stdin

    names = {name: getattr(typing, name) for name in ("List", "Set", "Dict", "Tuple", "Optional")}
    names |= {"collections": collections, "itertools": itertools, "math": math, **vars(builtins)}
    names |= {"input": read_line, "open": open_file, "exit": sys.exit, "quit": sys.exit}
    names |= {"_queens_tick": tracer.tick, "_queens_enter": tracer.enter, "_queens_leave": tracer.leave}
    return {"__name__": "__main__", "__builtins__": names}


def stop_of(error, is_late):
    if isinstance(error, SyntaxError):
        return {"kind": "syntax", "line": error.lineno or 0, "message": error.msg}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    kinds = {Limit: str(error), RecursionError: "depth", MemoryError: "memory", EOFError: "input"}
    kind = "time" if is_late else kinds.get(type(error), "error")
    if isinstance(error, OverflowError) and "index-sized" in str(error):
        kind = "memory"
    if kind == "depth":
        # The last call never began, so the line that made it is the one to show.
        lines.pop()
    return {"kind": kind, "line": lines[-1] if lines else 0, "message": f"{type(error).__name__}: {error}"}


def run(request):
    request = json.loads(request)
    limits = request["limits"]
    tracer = Tracer(limits, 0)
    output = Output(limits["outputMegabytes"] * 10**6)
    source = Input(request["input"].encode())
    arguments = Arguments([FILE, str(request["n"])])
    value = stop = None
    saved = dict(vars(sys))
    sys.setrecursionlimit(limits["depth"])
    sys.stdin, sys.stdout, sys.stderr, sys.argv = io.TextIOWrapper(source), output, io.StringIO(), arguments
    sys.setrecursionlimit = lambda _: None
    output.close = lambda: None
    try:
        tree = ast.parse(request["code"], FILE)
        names = recursive_names(tree)
        tracer = Tracer(limits, len(names))
        scope = namespace(tracer, sys.stdin)
        exec(compile(instrument(tree, names), FILE, "exec"), scope)
        if request["entry"]:
            tracer.__init__(limits, len(names))
            output.seek(output.truncate(0))
            result = eval(request["entry"], scope)(request["n"])
            if isinstance(result, collections.abc.Iterator):
                result = list(result)
            if result is not None and not isinstance(result, bool):
                value = str(result)[: output.longest]
    except SystemExit:
        pass
    except BaseException as error:
        stop = stop_of(error, tracer.is_late())
    finally:
        vars(sys).update(saved)
    return json.dumps(
        {
            "output": output.getvalue(),
            "value": value,
            "readInput": source.was_read,
            "readArgument": arguments.was_read,
            "stop": stop,
            "calls": tracer.calls,
            "totals": tracer.totals,
            "isCut": tracer.is_cut,
        }
    )

"""Runs a learner's program once, and gives the JSON of what it did."""

import ast
import builtins
import collections.abc
import importlib
import os
import random
import sys
import tempfile
import traceback
import types
from json import JSONEncoder, loads
from typing import Any

from queens_environment import LEETCODE, Environment, leetcode_names
from queens_tracer import FILE, Limit, Tracer, instrument

# Importing these does more than define names.
NOISY_MODULES = ("this", "antigravity")
LONGEST_MESSAGE = 300

for name in LEETCODE:
    importlib.import_module(name)


def prepare(code: str) -> bool:
    """Imports what a program will, so that all its runs share that work. Says whether any was new."""
    known = len(sys.modules)
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError):
        return False
    names = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    for name in names:
        if name in sys.stdlib_module_names and name not in NOISY_MODULES:
            try:
                importlib.import_module(name)
            except ImportError:
                pass  # The run will meet this again, and name it.
    return len(sys.modules) > known


def stop_of(error: BaseException, is_late: bool) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "line": error.lineno or 0, "message": error.msg}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    kinds = {Limit: str(error), RecursionError: "depth", MemoryError: "memory", EOFError: "input"}
    kind = "time" if is_late else kinds.get(type(error), "error")
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, OverflowError) and "index-sized" in str(error):
        kind = "memory"
    if isinstance(error, ModuleNotFoundError):
        kind, message = "needs", error.name or str(error)
    if kind == "depth":
        # The last call never began, so the line that made it is the one to show.
        lines.pop()
    return {"kind": kind, "line": lines[-1] if lines else 0, "message": message[:LONGEST_MESSAGE]}


def execute(job: dict[str, Any], tracer: Tracer, environment: Environment) -> str | None:
    """Runs the file, and gives what its entry returns if there is one to call."""
    tree = ast.parse(job["code"], FILE)
    is_leetcode = any(isinstance(it, ast.ClassDef) and it.name == "Solution" for it in tree.body)
    for name, value in (leetcode_names() if is_leetcode else {}).items():
        vars(builtins).setdefault(name, value)
    vars(builtins).update(tracer.hooks())
    # A judge imports a solution, so what is under `if __name__ == "__main__"` does not run.
    module = types.ModuleType("program" if job["call"] else "__main__")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    code = compile(instrument(tree, job["recursive"]), FILE, "exec")
    if not job["call"]:
        return exec(code, vars(module))
    try:
        exec(code, vars(module))
    except SystemExit:
        pass  # Its own tests have ended, and its functions are still there.

    def answer(n: int) -> object:
        result = eval(job["call"], vars(module), {"_n": n})
        return list(result) if isinstance(result, collections.abc.Iterator) else result

    tracer.restart(False)
    for n in job["earlier"]:
        answer(n)
    tracer.restart(True)
    environment.clear()
    result = answer(job["n"])
    is_answer = isinstance(result, (int, str, list, tuple, set, dict)) and not isinstance(result, bool)
    return str(result)[: environment.screen.longest] if is_answer else None


def run(request: str) -> str:
    job = loads(request)
    # The program may replace any name that this module has not bound by now.
    encode = JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    saved_builtins = dict(vars(builtins))
    random.seed()
    # Files outlive the interpreter's memory, so each run gets a folder of its own.
    os.chdir(tempfile.mkdtemp())
    tracer = Tracer(job["limits"], job["recursive"])
    environment = Environment(job, lambda: bool(tracer.calls))
    restore, ending = vars(builtins).update, {}
    try:
        try:
            ending["value"] = execute(job, tracer, environment)
        finally:
            restore(saved_builtins)
    except SystemExit as error:
        ending["hasFailed"] = error.code not in (None, 0)
        if isinstance(error.code, str):
            environment.screen.stream().write(f"{error.code[:LONGEST_MESSAGE]}\n")
    except BaseException as error:
        ending["stop"] = stop_of(error, tracer.is_late())
    return encode(ending | environment.report() | tracer.report())

"""What a program finds around it: its input, its screen, its files and its arguments."""

import builtins
import importlib
import io
import os
import sys
import threading
import time
from typing import Any, Callable

from queens_tracer import FILE, Limit

# LeetCode imports these modules for a solution, and all the names in them.
LEETCODE = ("typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy", "operator", "string")


class Sink(io.BytesIO):
    """Takes what a program writes, up to the limit, however often it is closed."""

    def __init__(self, longest: int) -> None:
        super().__init__()
        self.longest = longest

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self.longest:
            raise Limit("output")
        return super().write(data)

    def close(self) -> None:
        pass

    def clear(self) -> None:
        self.seek(self.truncate(0))

    def stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, encoding="utf-8", write_through=True)


class Input(io.BytesIO):
    def __init__(self, text: str, on_read: Callable[[], None]) -> None:
        super().__init__(text.encode())
        self.on_read = on_read

    def read(self, size: int | None = -1) -> bytes:
        self.on_read()
        return super().read(size)

    read1 = read

    def readline(self, size: int | None = -1) -> bytes:
        self.on_read()
        return super().readline(size)

    def close(self) -> None:
        pass


class Lines(io.TextIOWrapper):
    """Notes a line that is asked for after the last."""

    wants_more = False

    def readline(self, size: int = -1) -> str:
        line = super().readline(size)
        self.wants_more |= not line
        return line


class Arguments(list):
    """Notes whether the program has looked past its own name."""

    was_read = False

    def __getitem__(self, place: Any) -> Any:
        self.was_read |= place != 0
        return super().__getitem__(place)

    def __len__(self) -> int:
        self.was_read = True
        return super().__len__()


def leetcode_names() -> dict[str, Any]:
    modules = [importlib.import_module(name) for name in LEETCODE]
    names = {name: value for it in modules for name, value in vars(it).items() if name[0] != "_"}
    return names | {it.__name__: it for it in modules}


class Environment:
    """Takes over the interpreter. Nothing is put back, since each run starts from a clean copy."""

    def __init__(self, job: dict[str, Any], has_searched: Callable[[], bool]) -> None:
        longest = job["limits"]["outputMegabytes"] * 10**6
        self.screen, self.errors, self.files = Sink(longest), Sink(longest), Sink(longest)
        self.has_prompt = job["hasPrompt"]
        self.has_searched = has_searched
        self.reads_input = False
        self.stdin = Lines(Input(job["input"], self.note_input), encoding="utf-8")
        self.arguments = Arguments([FILE, *job["argv"]])
        self.written: set[str] = set()
        sys.stdin, sys.stdout, sys.stderr = self.stdin, self.screen.stream(), self.errors.stream()
        sys.argv = self.arguments
        sys.setrecursionlimit(job["limits"]["depth"])
        sys.setrecursionlimit = time.sleep = os.system = threading.stack_size = lambda *_: 0
        # Programs start a thread only to get a deeper stack, and there are no threads here.
        threading.Thread.start = lambda thread: thread.run()
        threading.Thread.join = lambda *_: None
        builtins.input, builtins.open = self.read_line, self.open
        builtins.exit = builtins.quit = sys.exit

    def note_input(self) -> None:
        if self.has_prompt and not self.reads_input and not self.has_searched():
            self.screen.clear()
        self.reads_input = True

    def read_line(self, _prompt: object = "") -> str:
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line.rstrip("\n")

    def open(self, file: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        """Any file that is read holds N, unless the program has written it."""
        if set(mode) & set("wax"):
            self.written.add(str(file))
            sink = self.screen if file in (1, "/dev/stdout") else self.files
            return sink if "b" in mode else sink.stream()
        if str(file) in self.written:
            return io.StringIO(self.files.getvalue().decode(errors="replace"))
        return self.stdin.buffer if "b" in mode else self.stdin

    def clear(self) -> None:
        for sink in (self.screen, self.errors, self.files):
            sink.clear()

    def report(self) -> dict[str, Any]:
        try:
            sys.stdout.flush()
        except (AttributeError, ValueError, Limit):
            pass  # The program has closed or replaced it, or is already at its limit.
        return {
            "output": self.screen.getvalue().decode(errors="replace"),
            "elsewhere": (self.files.getvalue() or self.errors.getvalue()).decode(errors="replace"),
            "readsInput": self.reads_input,
            "readsArgument": self.arguments.was_read,
            "wantsMore": self.stdin.wants_more,
        }

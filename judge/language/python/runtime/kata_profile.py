"""Counts the lines and calls of the user's files, as native/runtime/profile.cpp does for C and C++.

Beside the lines that model/profile.hpp lists, the record has:  line COUNT LINE FILE,  def ID FIRST LAST NAME FILE
"""
import atexit
import os
import resource
import signal
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

from kata_lines import CountedModule, all_code, evaluates_hints, is_function
from kata_report import on_one_line

MOST_DEPTHS, MOST_LEVELS, MOST_NODES = 1000, 100, 4000


def without_lines(on_event: Any, skipped: Set[int]) -> Any:
    """Python may go to and fro between the lines of one signature. That counts as one run of its first line."""
    counted_line = 0
    was_skipped = False

    def on_any_event(frame: FrameType, event: str, value: object) -> Any:
        nonlocal counted_line, was_skipped
        if event == "line":
            is_back = was_skipped and frame.f_lineno == counted_line
            was_skipped = frame.f_lineno in skipped
            if was_skipped or is_back:
                return on_any_event
            counted_line = frame.f_lineno
        on_event(frame, event, value)
        return on_any_event

    return on_any_event


class Counts:
    def __init__(self, folder: str) -> None:
        self.prefix = folder + "/"
        self.modules: List[CountedModule] = []
        self.skipped: Dict[int, Set[int]] = {}  # The lines that a piece of code runs, but that do not count.
        self.lines: Dict[str, Dict[int, int]] = {}
        self.by_depth: Dict[int, List[int]] = {}  # Code goes by its id, which is quicker to hash.
        self.open: Dict[int, int] = {}
        self.deepest: Dict[int, int] = {}
        self.path: List[Tuple[int, int]] = []  # The code and the number of each open call; -1 for a resumed generator.
        self.tree: List[Tuple[int, int, int]] = []
        self.calls = 0
        self.smallest_kept = 1
        self.shared_rows = 0

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Optional[Any]:
        code = frame.f_code
        if not code.co_filename.startswith(self.prefix) or evaluates_hints(code):
            return None
        if code.co_name == "<module>":
            self.add_module(code, frame.f_globals.get("__name__") == "__main__")
        lines = self.lines.setdefault(code.co_filename, {})
        counted = is_function(code)
        if counted:
            self.enter(id(code), frame.f_trace is None)

        def on_event(frame: FrameType, event: str, value: object) -> Any:
            if event == "line":
                lines[frame.f_lineno] = lines.get(frame.f_lineno, 0) + 1
            elif event == "return" and counted and self.path:
                self.leave()
                if not self.path and isinstance(value, list):
                    rows = [id(row) for row in value if isinstance(row, list)]
                    self.shared_rows = len(rows) - len(set(rows)) + 1
            return on_event

        if id(code) in self.skipped:
            return without_lines(on_event, self.skipped[id(code)])
        return on_event

    def add_module(self, code: CodeType, is_main: bool) -> None:
        module = CountedModule(code, is_main)
        self.modules.append(module)
        for inner in all_code(code):
            skipped = module.skipped_lines(inner)
            if skipped:
                self.skipped[id(inner)] = skipped

    def enter(self, code: int, is_new: bool) -> None:
        depth = self.open[code] = self.open.get(code, 0) + 1
        self.path.append((code, self.calls if is_new else -1))
        if not is_new:
            return
        self.calls += 1
        counts = self.by_depth.setdefault(code, [])
        if depth > self.deepest.get(code, 0):
            self.deepest[code] = depth
            counts += [0] * (min(depth, MOST_DEPTHS) - len(counts))
        counts[min(depth, MOST_DEPTHS) - 1] += 1

    def leave(self) -> None:
        code, number = self.path.pop()
        self.open[code] -= 1
        if number < 0 or self.calls - number < self.smallest_kept or len(self.path) >= MOST_LEVELS:
            return
        self.tree.append((code, number, self.calls - number))
        while len(self.tree) > MOST_NODES:
            self.smallest_kept *= 2
            self.tree = [node for node in self.tree if node[2] >= self.smallest_kept]

    def record(self) -> Iterator[str]:
        del self.path[MOST_LEVELS:]
        while self.path:
            self.leave()
        for module in self.modules:
            name = on_one_line(module.path[len(self.prefix):])
            for code in module.functions:
                yield f"def {id(code)} {code.co_firstlineno} {module.last_line(code)} {code.co_name} {name}"
            counts = self.lines[module.path]
            for line in module.lines | set(counts):
                yield f"line {counts.get(line, 0)} {line} {name}"
        for key, by_depth in self.by_depth.items():
            yield f"calls {key} {self.deepest.get(key, 0)} " + " ".join(map(str, by_depth))
        yield from ("call %d %d %d" % node for node in self.tree)
        yield f"kept {self.smallest_kept}\nshared {self.shared_rows}"


def record(folder: str) -> None:
    counts = Counts(folder)
    path = os.environ["KATA_RECORD"]
    budget = [float(word) for word in os.environ.get("KATA_BUDGET", "").split()]
    exit_at_once = os._exit

    def save(stopped_by: str = "") -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)
        sys.settrace(None)
        atexit.unregister(save)
        setattr(os, "_exit", exit_at_once)
        with open(path, "a", errors="surrogateescape") as file:
            file.writelines(line + "\n" for line in [*counts.record(), "stopped " + stopped_by])

    def save_and_exit(code: int) -> None:
        save()
        exit_at_once(code)

    def on_tick(*_: object) -> None:
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        used = time.process_time(), memory, max(os.fstat(1).st_size, os.fstat(2).st_size)
        for name, value, most in zip(("time", "memory", "output"), used, budget):
            if value > most:
                save(name)
                exit_at_once(0)

    setattr(os, "_exit", save_and_exit)
    atexit.register(save)
    if budget:
        signal.signal(signal.SIGPROF, on_tick)
        signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
    threading.settrace(counts.on_call)
    sys.settrace(counts.on_call)

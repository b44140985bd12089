"""Records the calls and steps of the user's files for a replay. model/trace_record.cpp describes the record."""
from __future__ import annotations

import dis
import heapq
import os
import sys
import threading
from types import CodeType, FrameType
from typing import Any, Callable

from kata_lines import evaluates_hints, is_function
from kata_recorder_values import ValueWriter, fields_of, is_code

HAS_ARGUMENT_LIST, HAS_KEYWORDS, IS_GENERATOR = 0x4, 0x8, 0x20
CAN_PAUSE = IS_GENERATOR | 0x80 | 0x200  # Also the two kinds of `async def`.
IMMUTABLE = (int, float, bool, str, tuple, frozenset, type(None))


def parameters_of(code: CodeType) -> tuple[str, ...]:
    further = bool(code.co_flags & HAS_ARGUMENT_LIST) + bool(code.co_flags & HAS_KEYWORDS)
    return code.co_varnames[:code.co_argcount + code.co_kwonlyargcount + further]


class Call:
    """Python calls this for each event in one frame. The top level of a module has the number -1."""

    def __init__(self, recorder: Recorder, number: int, file: str) -> None:
        self.recorder = recorder
        self.number = number
        self.file = file
        self.shown: dict[str, str] = {}  # The words for each variable at its last step.
        self.is_raising = False
        self.yielded: list[str] = []
        self.yields = 0

    def __call__(self, frame: FrameType, event: str, value: Any) -> Call | None:
        if not self.recorder.is_recording:
            return None
        with self.recorder.lock:
            if event == "exception":
                # A loop over a generator ends with the first of these, and one that is dropped gets the second.
                self.is_raising = not issubclass(value[0], (StopIteration, GeneratorExit))
            elif event == "line":
                self.is_raising = False
                self.recorder.write_step(self, frame, "step")
            elif event == "return" and self.number >= 0:
                self._write_end(frame, value)
        return self

    def _write_end(self, frame: FrameType, value: object) -> None:
        """Python reports a return, a yield and an exception that leaves the function all alike."""
        operation = dis.opname[frame.f_code.co_code[frame.f_lasti]]
        can_pause = frame.f_code.co_flags & CAN_PAUSE
        is_pausing = can_pause and not self.is_raising and operation != "RERAISE"
        if not operation.startswith("RETURN_") and not is_pausing:
            self.recorder.write_step(self, frame, "throw")
        elif frame.f_code.co_flags & IS_GENERATOR:
            sort = "return" if operation.startswith("RETURN_") else "yield"
            self.recorder.write_step(self, frame, sort, self._yielded_so_far(value))
        else:
            self.recorder.write_step(self, frame, "return", self.recorder.values.words(value))

    def _yielded_so_far(self, value: object) -> str:
        most = 20
        if value is not None:
            self.yields += 1
            if len(self.yielded) < most:
                self.yielded.append(self.recorder.values.words(value))
        return " ".join(["[list", *self.yielded, f"]{self.yields - len(self.yielded)}"])


class Recorder:
    def __init__(self, folder: str) -> None:
        self.steps_left, self.bytes_left, *value_limits = map(int, os.environ["KATA_LIMITS"].split())
        self.values = ValueWriter(folder, *value_limits)
        self.is_recording = True
        self.lock = threading.RLock()
        self._prefix = folder + "/"
        self._record = os.open(os.environ["KATA_RECORD"], os.O_WRONLY | os.O_APPEND)
        self._output = os.dup(1)
        self._calls = 0
        self._printed = 0
        self._top_level: dict[str, str] = {}
        self._last_set: dict[str, str] = {}

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Call | None:
        code = frame.f_code
        if not self.is_recording or not code.co_filename.startswith(self._prefix) or evaluates_hints(code):
            return None
        if isinstance(frame.f_trace, Call):
            return frame.f_trace  # A generator goes on.
        file = os.fsencode(code.co_filename[len(self._prefix):]).hex()
        if code.co_name == "<module>":
            module = Call(self, -1, file)
            module.shown = self._top_level
            return module
        if not is_function(code):
            return None
        with self.lock:
            call = Call(self, self._calls, file)
            self._calls += 1
            fields = ["call", str(self._caller_of(frame)), code.co_name.strip("<>"), *parameters_of(code)]
            self.write_step(call, frame, "step", opening="\t".join(fields) + "\n")
        return call

    @staticmethod
    def _caller_of(frame: FrameType) -> int:
        caller = frame.f_back
        while caller is not None:
            if isinstance(caller.f_trace, Call):
                return caller.f_trace.number
            caller = caller.f_back
        return -1

    def _variables_in(self, frame: FrameType) -> dict[str, object]:
        variables = dict(frame.f_locals)
        if "self" in variables and self.values.is_users_object(variables["self"]):
            fields = fields_of(variables.pop("self"))
            variables.update((f"self.{name}", value) for name, value in fields.items())
        for name, value in list(frame.f_globals.items()):
            # A constant matters only where it is used, but a list may change under any name.
            if type(value) not in IMMUTABLE or name in frame.f_code.co_names:
                variables.setdefault(name, value)
        return {name: value for name, value in variables.items()
                if str(name).replace(".", "", 1).isidentifier() and not name.startswith("__") and not is_code(value)}

    def _changes_in(self, call: Call, frame: FrameType) -> str:
        now = {name: self.values.of_variable(name, value) for name, value in self._variables_in(frame).items()}
        lines = [f"unset\t{name}\n" for name in call.shown if name not in now]
        for name, words in now.items():
            if call.shown.get(name) != words:
                lines.append(f"same\t{name}\n" if self._last_set.get(name) == words else f"set\t{name}\t{words}\n")
                self._last_set[name] = words
        call.shown.clear()
        call.shown.update(now)
        return "".join(lines)

    def _printing(self) -> str:
        try:
            getattr(sys.__stdout__, "flush")()
        except (OSError, ValueError, RuntimeError):
            pass  # The program has closed it, or is in the middle of a write.
        size = os.fstat(self._output).st_size
        if size == self._printed:
            return ""
        self._printed = size
        return f"printed\t{size}\n"

    def write_step(self, call: Call, frame: FrameType, sort: str, result: str = "", opening: str = "") -> None:
        """Each is written at once, so that a crash loses none."""
        if not self.is_recording:
            return
        if self.steps_left == 0 or self.bytes_left <= 0:
            self._stop("steps" if self.steps_left == 0 else "size")
            return
        line = frame.f_lineno or frame.f_code.co_firstlineno
        text = opening + self._changes_in(call, frame) + self._printing()
        text += f"{sort}\t{call.number}\t{call.file}\t{line}\t{result}\n"
        self.steps_left -= 1
        self.bytes_left -= os.write(self._record, text.encode(errors="replace"))

    def _stop(self, why: str) -> None:
        os.write(self._record, f"stopped\t{why}\n".encode())
        if "KATA_STOP" in os.environ:
            os._exit(0)
        self.is_recording = False
        sys.settrace(None)

    def noting_heap(self, function: Callable[..., object]) -> Callable[..., object]:
        """A heap is a plain list. Only its use shows what it is."""
        def noting(heap: object, *items: object) -> object:
            if self.is_recording:
                self.values.heaps[id(heap)] = heap
            return function(heap, *items)

        return noting


def record(folder: str) -> None:
    recorder = Recorder(folder)
    for name in ("heappush", "heappop", "heapify", "heappushpop", "heapreplace"):
        setattr(heapq, name, recorder.noting_heap(getattr(heapq, name)))
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)

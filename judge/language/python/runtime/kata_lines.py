"""Coverage: `record` notes the lines that run; as a script, this prints each statement and whether it ran.

The two are apart since only the second needs coverage.py, which the judged interpreter may lack.
"""
import atexit
import os
import sys
import threading
from types import FrameType
from typing import Any, Dict, List, Optional, Set, Tuple


def record(folder: str) -> None:
    seen: Set[Tuple[str, int]] = set()

    def trace(frame: FrameType, event: str, _: object) -> Optional[Any]:
        if not frame.f_code.co_filename.startswith(folder + "/"):
            return None
        if event == "line":
            seen.add((frame.f_code.co_filename, frame.f_lineno))
        return trace

    def save() -> None:
        with open(os.path.dirname(folder) + "/lines", "a", errors="surrogateescape") as file:
            file.writelines(f"{line} {path}\n" for path, line in list(seen))

    def save_and_exit(code: int) -> None:
        save()
        exit_at_once(code)

    exit_at_once = os._exit
    setattr(os, "_exit", save_and_exit)
    atexit.register(save)
    threading.settrace(trace)
    sys.settrace(trace)


def print_statements(names: List[str]) -> None:
    import coverage

    ran: Dict[str, Set[int]] = {}
    with open("lines", errors="surrogateescape") as file:
        for entry in file:
            number, path = entry[:-1].split(" ", 1)
            ran.setdefault(path, set()).add(int(number))
    analyser = coverage.Coverage(data_file=None, config_file=False)
    analyser.get_data().add_lines(ran)
    for index, name in enumerate(names):
        _, statements, _, missing, _ = analyser.analysis2(os.path.abspath("source/" + name))
        for line in statements:
            print(index, line, line not in missing)


if __name__ == "__main__":
    print_statements(sys.argv[1:])

"""Reports an exception that nothing caught, with the user's own frames alone, and ends the program."""
import atexit
import os
import sys


def on_one_line(name: str) -> str:
    """A file's name, as unescapedName in records.cpp reads it."""
    return name.replace("\\", "\\\\").replace("\n", "\\n")


def own_frames(folder: str, error: BaseException) -> "list[str]":
    """Each line once, where it came last: a runaway recursion has a thousand frames."""
    frames: "dict[str, None]" = {}
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename.startswith(folder + "/"):
            name = on_one_line(code.co_filename[len(folder) + 1:])
            line = f'  File "{name}", line {trace.tb_lineno}, in {code.co_name}'
            frames.pop(line, None)
            frames[line] = None
        trace = trace.tb_next
    return list(frames)[-10:]


def values_behind(folder: str, error: BaseException) -> str:
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    if type(error) is not IndexError or trace is None or not trace.tb_frame.f_code.co_filename.startswith(folder):
        return ""
    import kata_index

    return " ".join(kata_index.bad_index(trace.tb_frame, trace.tb_lineno)[:300].split("\n"))


def report(folder: str, *failure: object) -> None:
    """Takes the arguments of sys.excepthook, or the one of threading.excepthook."""
    error = failure[1] if len(failure) == 3 else getattr(failure[0], "exc_value")
    if not isinstance(error, BaseException) or isinstance(error, SystemExit):
        return
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    message = " ".join(str(error)[:500].replace(folder + "/", "").split())
    message += values_behind(folder, error)
    summary = kind + ": " + message if message else kind
    frames = "".join(line + "\n" for line in own_frames(folder, error))
    text = b"Traceback (most recent call last):\n" + os.fsencode(frames) + summary.encode(errors="replace") + b"\n"
    try:
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os.write(2, text)
        os._exit(1)

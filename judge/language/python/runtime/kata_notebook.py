"""Makes plain Python of a notebook's code, which may hold commands of IPython such as `%time` and `!pip`."""

HEADING = b"# The code cells of a notebook.\n"  # As notebook.cpp writes it.
COMMAND_OPENINGS = (b"%", b"!", b"?", b"pip ", b"conda ", b"cd ", b"ls ")  # Some need no mark.


def line_of_error(data: bytes) -> int:
    """0 if it is Python already."""
    try:
        compile(data, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.lineno or 0
    except (ValueError, RecursionError, MemoryError):
        pass  # Whoever compiles it next will report that.
    return 0


def as_python(line: bytes) -> bytes:
    """A line of the same length, so that all places in the text stay true. One that is no command is unchanged."""
    command = line.lstrip()
    margin = line[:len(line) - len(command)]
    if command.startswith(b"%time "):
        return margin + b"pass; " + command[len(b"%time "):]  # The statement that it times may set a variable.
    if command.startswith(COMMAND_OPENINGS) or command.rstrip().endswith(b"?"):
        return margin + b"0".ljust(len(command))
    return line


def without_commands(data: bytes) -> bytes:
    """Only a line that Python's parser refuses is taken for a command. So a `%` in a string or a formula stays."""
    if not data.startswith(HEADING):
        return data
    lines = data.split(b"\n")
    while True:
        number = line_of_error(b"\n".join(lines))
        if not 0 < number <= len(lines) or as_python(lines[number - 1]) == lines[number - 1]:
            return b"\n".join(lines)
        lines[number - 1] = as_python(lines[number - 1])

"""For a problem's programs in Python:  from problems.common import tools"""
import json
import random
import sys
import textwrap
from typing import Any, Callable, NoReturn, Sequence


def size_and_random() -> "tuple[int, int, random.Random]":
    """A generator's SIZE, its SEED, and random numbers that follow from the seed."""
    size, seed = map(int, sys.argv[1:3])
    return size, seed, random.Random(seed)


def shape(*shapes: str) -> str:
    """A generator's third argument. Without one, or with "any", the seed picks one of these."""
    named = sys.argv[3] if len(sys.argv) > 3 else "any"
    return random.Random("shape " + sys.argv[2]).choice(shapes) if named == "any" else named


def write(*arguments: object) -> None:
    """Prints a test's input: one JSON value a line."""
    for argument in arguments:
        print(json.dumps(argument, separators=(",", ":")))


def values(text: str) -> "list[Any]":
    """JSON values, separated by white space."""
    found = []
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        found.append(value)
        text = text[end:]
    return found


def values_in(path: str) -> "list[Any]":
    with open(path) as file:
        return values(file.read())


def validate(is_valid: Callable[..., object]) -> NoReturn:
    """The whole of a validator. `is_valid` takes the input's arguments, whose types the judge has checked."""
    sys.exit(42 if is_valid(*values(sys.stdin.read())) else 43)


def output_rows(is_item: Callable[[Any], bool]) -> "list[Any] | None":
    """The output on stdin, if it is one JSON array of such items. A whole program may have printed anything."""
    try:
        rows = json.loads(sys.stdin.buffer.read())
    except (ValueError, RecursionError):
        return None
    return rows if isinstance(rows, list) and all(map(is_item, rows)) else None


def is_numbers(row: object) -> bool:
    return isinstance(row, list) and all(type(item) is int for item in row)


def beside(named: "dict[str, object]") -> str:
    """A line for each value, shortened."""
    texts = {name: json.dumps(value, separators=(",", ":")) for name, value in named.items()}
    return "\n".join(f"    {name:>{max(map(len, named))}} = {text[:200]}{'...' * (len(text) > 200)}"
                     for name, text in texts.items())


def listing(items: Sequence[str], separator: str, most: int) -> str:
    """Indented lines that fit a terminal. Of more than `most` items, the middle ones are left out."""
    if len(items) > most:
        items = [*items[:most // 2], f"({len(items) - most // 2 * 2} more)", *items[-(most // 2):]]
    return textwrap.fill(separator.join(items), 100, initial_indent="    ", subsequent_indent="    ",
                         break_on_hyphens=False)


def grid(rows: Sequence[Sequence[object]], top: int = 0, left: int = 0) -> str:
    """A drawing with its rows and columns numbered, from `top` and `left`."""
    heading = [str(left + column) for column in range(max(map(len, rows), default=0))]
    table = [["", *heading]] + [[str(top + number), *map(str, row)] for number, row in enumerate(rows)]
    width = max(len(cell) for row in table for cell in row) + 1
    return "\n".join(" " + "".join(cell.rjust(width) for cell in row).rstrip() for row in table)

"""Draws a path: one that breaks a rule, else one that is repeated or missing, else the first."""
import sys
from collections import Counter
from itertools import permutations

from problems.common import tools

MOVES = {"U": (-1, 0, "^"), "D": (1, 0, "v"), "L": (0, -1, "<"), "R": (0, 1, ">")}
[maze] = tools.values_in(sys.argv[1])
n = len(maze)


def walk(path: str) -> "tuple[str, list[list[str]]]":
    """What is wrong with the path, if anything; and the maze with the path up to there."""
    squares = [["." if is_open else "#" for is_open in row] for row in maze]
    row = column = 0
    for number, move in enumerate(path, 1):
        if row == column == n - 1:
            squares[row][column] = "X"
            return f"The path reaches the exit, and then goes on with {path[number - 1:][:20]!r}.", squares
        if move not in MOVES:
            squares[row][column] = "X"
            return f"Move {number} is {move!r}, which is none of U, D, L and R.", squares
        down, right, squares[row][column] = MOVES[move]
        if not (0 <= row + down < n and 0 <= column + right < n):
            squares[row][column] = "X"
            return f"Move {number}, {move}, leaves the maze from row {row}, column {column}.", squares
        row, column = row + down, column + right
        if squares[row][column] != ".":
            fault = "runs into the wall" if squares[row][column] == "#" else "comes back to the square"
            squares[row][column] = "X"
            start = "\nThat is the start." if row == column == 0 else ""
            return f"Move {number}, {move}, {fault} at row {row}, column {column}.{start}", squares
    arrived = row == column == n - 1
    squares[row][column] = "*" if arrived else "X"
    return "" if arrived else f"The path stops at row {row}, column {column}, which is not the exit.", squares


def renaming(paths: "list[str]", known: "set[str]") -> str:
    for letters in map("".join, permutations("UDLR")):
        if {path.translate(str.maketrans("UDLR", letters)) for path in paths} == known:
            swapped = [old for old, new in zip("UDLR", letters) if old != new and old in "".join(paths)]
            return f"\nThe paths are right but for their letters: the wrong step is named {', '.join(swapped)}."
    return ""


def caption_and_path(paths: "list[str]") -> "tuple[str, str | None]":
    if sys.argv[3] == "right":
        return ("The first path:", paths[0]) if paths else ("There is no path:", None)
    answers = tools.values_in(sys.argv[2])[0]
    known = set(answers)
    for path in paths:
        if path not in known:
            return walk(path)[0] + renaming(paths, known), path
    for path, count in Counter(paths).items():
        if count > 1:
            return "The path that is repeated:", path
    given = set(paths)
    unused = [move for move in MOVES if move not in "".join(paths)]
    missing = next((path for path in answers if path not in given), None)
    if paths and missing and given == {path for path in answers if not set(path) & set(unused)}:
        needed = " or ".join(move for move in unused if move in "".join(answers))
        return f"Missing are just the paths that need {needed}, such as:", missing
    return "The path that is missing:", missing


output = tools.output_rows(lambda path: isinstance(path, str))
if output is not None:
    caption, shown = caption_and_path(output)
    plain = [["." if is_open else "#" for is_open in row] for row in maze]
    print(caption + "\n\n" + tools.grid(plain if shown is None else walk(shown)[1]))

"""Draws the grid that came back, with the cells that are at fault in brackets."""
import sys
from itertools import combinations
from typing import Tuple

from problems.common import tools

[puzzle] = tools.values_in(sys.argv[1])
side = len(puzzle)
box = 3 if side == 9 else 4
Cell = Tuple[int, int]


def fault(board: "list[list[str]]") -> "tuple[str, list[Cell]]":
    cells = [(row, column) for row in range(side) for column in range(side)]
    for row, column in cells:
        if puzzle[row][column] not in (".", board[row][column]):
            return f"The clue {puzzle[row][column]} in row {row}, column {column} was changed.", [(row, column)]
        if board[row][column] not in set("." + "123456789ABCDEFG"[:side]):
            return f"Row {row}, column {column} holds {board[row][column]!r}, which is no symbol.", [(row, column)]
    for (a, b), (c, d) in combinations(cells, 2):
        in_box = (a // box, b // box) == (c // box, d // box)
        unit = f"Row {a}" if a == c else f"Column {b}" if b == d else "A box" if in_box else ""
        if unit and board[a][b] == board[c][d] != ".":
            return f"{unit} holds {board[a][b]} twice.", [(a, b), (c, d)]
    blanks = [(row, column) for row, column in cells if board[row][column] == "."]
    if not blanks:
        return "The solution:", []
    [solution] = tools.values_in(sys.argv[2])
    for row, column in cells:
        if board[row][column] not in (".", solution[row][column]):
            return "This guess leads nowhere, and was never taken back.", [(row, column)]
    if board != puzzle:
        return f"All that is filled in is right, but it stopped with blanks left: {len(blanks)}.", blanks[:1]
    needed = ", ".join(sorted({solution[row][column] for row, column in blanks}))
    return f"The board is as it was given. Its blanks need {needed}.", blanks[:1]


def is_row(row: object) -> bool:
    return isinstance(row, list) and len(row) == side and all(isinstance(c, str) and len(c) == 1 for c in row)


def line(label: object, texts: "list[str]") -> str:
    return f"{label:>4} " + "|".join("".join(texts[start:start + box]) for start in range(0, side, box)).rstrip()


output = tools.output_rows(is_row)
if output is not None and len(output) == side:
    caption, marked = fault(output)
    print(caption + "\n\n" + line("", [f"{column:^3}" for column in range(side)]).replace("|", " "))
    for number, symbols in enumerate(output):
        if number % box == 0:
            print(line("", ["---"] * side).replace("|", "+"))
        shown = [symbol if symbol.isprintable() else "?" for symbol in symbols]
        print(line(number, [f"[{s}]" if (number, i) in marked else f" {s} " for i, s in enumerate(shown)]))

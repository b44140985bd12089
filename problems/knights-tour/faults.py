"""What is wrong with a tour, for the checker's sentence and the picture's marks."""
import sys
from typing import Tuple

from problems.common import tools

m, n, r, c = tools.values_in(sys.argv[1])
Square = Tuple[int, int]


def read_board() -> "list[list[int]] | None":
    """The output, if it has the right shape."""
    rows = tools.output_rows(lambda row: tools.is_numbers(row) and len(row) == n)
    return rows if rows is not None and len(rows) == m else None


def named(square: Square) -> str:
    return f"row {square[0]}, column {square[1]}"


def fault_in(board: "list[list[int]] | None") -> "tuple[str, list[Square]]":
    """An empty sentence for a right tour."""
    if board is None:
        return f"The result must be {m} rows of {n} whole numbers, for the tour from {named((r, c))}.", []
    if board[r][c] != 0:
        return f"The tour must start with 0 in {named((r, c))}, but that holds {board[r][c]}.", [(r, c)]
    squares: "dict[int, list[Square]]" = {}
    for row in range(m):
        for column in range(n):
            squares.setdefault(board[row][column], []).append((row, column))
    last = (r, c)
    for number in range(m * n):
        if number not in squares:
            return f"The tour breaks off after {number - 1}, in {named(last)}: no square holds {number}.", [last]
        here, *others = squares[number]
        if others:
            return f"{number} stands in {named(here)}, and again in {named(others[0])}.", [here, others[0]]
        if number > 0 and abs((here[0] - last[0]) * (here[1] - last[1])) != 2:
            jump = f"From {number - 1} in {named(last)} to {number} in {named(here)}"
            return jump + " is not a knight's jump.", [last, here]
        last = here
    return "", []

"""Shows the placements behind a count of queens:  from problems.common import queens"""
from collections import Counter
from typing import Iterator, Sequence

MOST_STEPS = 400000  # A drawing must not keep the verdict waiting.
MOST_LISTED = 10


def placements(board: Sequence[str]) -> "Iterator[tuple[int, ...]]":
    """Each as its queens' columns, row by row. "*" is blocked, and "Q" given. It may raise TimeoutError."""
    if any(row.count("Q") > 1 for row in board):
        return
    wanted = ["Q" if "Q" in row else "." for row in board]
    allowed = [sum(1 << i for i, square in enumerate(row) if square == symbol) for row, symbol in zip(board, wanted)]
    waiting: "list[tuple[tuple[int, ...], int, int, int]]" = [((), 0, 0, 0)]
    for _ in range(MOST_STEPS):
        if not waiting:
            return
        columns, taken, rising, falling = waiting.pop()
        if len(columns) == len(board):
            yield columns
            continue
        free = allowed[len(columns)] & ~(taken | rising | falling)
        while free:
            column = free.bit_length() - 1
            bit = 1 << column
            free ^= bit
            waiting.append((columns + (column,), taken | bit, (rising | bit) << 1, (falling | bit) >> 1))
    raise TimeoutError


def witness(board: Sequence[str]) -> str:
    """The placements themselves if they are few, and else their numbers by the first queen's column."""
    try:
        found = list(placements(board))
    except TimeoutError:
        return "This board is too large to list its placements here."
    if not found:
        return "There is no placement: each way to fill the rows meets an attack, or a row with no square left."
    if len(found) <= MOST_LISTED:
        rows = "\n".join("    " + " ".join(map(str, columns)) for columns in found)
        return "These are all the placements. Each line gives the queens' columns, row by row, from 0:\n" + rows
    counts = Counter(columns[0] for columns in found)
    table = ",  ".join(f"{column}: {counts[column]}" for column in sorted(counts))
    return "The numbers of placements, by the column of the queen in row 0:\n    " + table

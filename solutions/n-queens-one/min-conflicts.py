# Min-conflicts, after Sosic and Gu: a greedy random start, and then repair by swaps.
#
# The columns are a permutation, so only diagonals can clash. The start goes down the rows, and gives each a random
# unused column on which no one attacks it. That fails only for a few rows near the end. Each of those then swaps
# columns with random rows, until a swap leaves both queens safe. On a small board there may be no such swap, and then
# the search restarts.
#
# Time: O(N) expected, nearly all of it in the start.
# Space: O(N).
# Expect: AC at level 3
from collections import deque
from random import Random


class Board:
    """Keeps the number of queens on each diagonal, so that a square is judged in O(1)."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.columns = [0] * n
        self.rising = [0] * (2 * n)  # By row + column.
        self.falling = [0] * (2 * n)  # By row - column + n.

    def queens_on_diagonals(self, row: int, column: int) -> int:
        return self.rising[row + column] + self.falling[row - column + self.n]

    def is_attacked(self, row: int) -> bool:
        return self.queens_on_diagonals(row, self.columns[row]) > 2  # The queen itself is on both.

    def put(self, row: int, column: int) -> None:
        self.columns[row] = column
        self.rising[row + column] += 1
        self.falling[row - column + self.n] += 1

    def lift(self, row: int) -> int:
        """Takes this row's queen off the board, and returns its column."""
        column = self.columns[row]
        self.rising[row + column] -= 1
        self.falling[row - column + self.n] -= 1
        return column

    def swap(self, row: int, other: int) -> None:
        column = self.lift(row)
        other_column = self.lift(other)
        self.put(row, other_column)
        self.put(other, column)


def start_greedily(board: Board, random: Random) -> list[int]:
    """Fills the board. Returns the rows that found no safe column: every attacking pair has one of them."""
    shuffled = list(range(board.n))
    random.shuffle(shuffled)
    unused = deque(shuffled)
    unlucky: list[int] = []
    for row in range(board.n):
        for _ in range(len(unused)):
            if board.queens_on_diagonals(row, unused[0]) == 0:
                break
            unused.rotate(-1)  # This column goes to the back of the queue, for a later row.
        else:  # The loop ended without a break, so no column is safe.
            unlucky.append(row)
        board.put(row, unused.popleft())
    return unlucky


def repair(board: Board, row: int, random: Random) -> bool:
    """Tries to make this row's queen safe, without any new attack. Returns False if it gives up."""
    for _ in range(board.n):
        if not board.is_attacked(row):
            return True
        other = (row + random.randrange(1, board.n)) % board.n  # Any row but this one.
        board.swap(row, other)
        if board.is_attacked(row) or board.is_attacked(other):
            board.swap(row, other)  # Take it back.
    return False


def placeQueens(n: int, seed: int) -> list[int]:
    if n in (2, 3):  # Only these have no solution, and a local search could never find that out.
        return []
    random = Random(seed)
    while True:
        board = Board(n)
        unlucky = start_greedily(board, random)
        if all(repair(board, row, random) for row in unlucky):
            return board.columns

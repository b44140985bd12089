# Steepest-ascent hill climbing: look at every neighbouring board, and move to the best.
#
# A board has one queen in each row. Its cost is the number of attacking pairs, 0 at a solution. A neighbour has one
# queen shifted along its row. When no neighbour is better, the climber may take some sideways moves, to boards of
# equal cost, in the hope that a better one lies beyond. When all are worse it is at a local optimum, and can only
# restart from a new random board.
#
# Time: O(N^2) neighbours a step, each judged in O(1), and O(N) steps a climb.
# Space: O(N^2), for the moves of one step.
# Expect: AC at level 1
from collections import defaultdict
from random import Random

Move = tuple[int, int]  # A row, and the new column of its queen.
MOST_SIDEWAYS = 100  # Without a better board between them.


class Board:
    """Keeps the number of queens on each column and diagonal, so that a square is judged in O(1)."""

    def __init__(self, columns: list[int]) -> None:
        self.n = len(columns)
        self.columns = columns
        self.in_column = [0] * self.n
        self.rising = [0] * (2 * self.n)  # By row + column.
        self.falling = [0] * (2 * self.n)  # By row - column + n.
        for row in range(self.n):
            self.count(row, +1)

    def count(self, row: int, change: int) -> None:
        """With +1, enters this row's queen on its three lines. With -1, takes it off them."""
        column = self.columns[row]
        self.in_column[column] += change
        self.rising[row + column] += change
        self.falling[row - column + self.n] += change

    def queens_on_lines(self, row: int, column: int) -> int:
        return self.in_column[column] + self.rising[row + column] + self.falling[row - column + self.n]

    def attackers(self, row: int) -> int:
        return self.queens_on_lines(row, self.columns[row]) - 3  # The queen itself is on all three lines.

    def shift(self, row: int, column: int) -> None:
        self.count(row, -1)
        self.columns[row] = column
        self.count(row, +1)


def moves_by_change(board: Board) -> dict[int, list[Move]]:
    """Every move, filed under what it would add to the cost."""
    moves: defaultdict[int, list[Move]] = defaultdict(list)
    for row in range(board.n):
        attackers = board.attackers(row)
        for column in range(board.n):
            if column != board.columns[row]:
                # The queen meets those on the lines of its new square, and leaves its present attackers.
                change = board.queens_on_lines(row, column) - attackers
                moves[change].append((row, column))
    return moves


def climb(board: Board, random: Random) -> bool:
    """Climbs until the board is solved, or is stuck. Returns whether it is solved."""
    sideways = 0
    while any(board.attackers(row) > 0 for row in range(board.n)):
        moves = moves_by_change(board)
        change = min(moves)
        sideways = sideways + 1 if change == 0 else 0
        if change > 0 or sideways > MOST_SIDEWAYS:
            return False
        row, column = random.choice(moves[change])  # A fixed choice among equals could go back and forth for ever.
        board.shift(row, column)
    return True


def placeQueens(n: int, seed: int) -> list[int]:
    if n in (2, 3):  # Only these have no solution, and a local search could never find that out.
        return []
    random = Random(seed)
    while True:
        board = Board([random.randrange(n) for _ in range(n)])
        if climb(board, random):
            return board.columns

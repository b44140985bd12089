# Simulated annealing: try one random move at a time, and sometimes accept a worse board.
#
# The columns are a permutation, and a move swaps those of two rows, so only diagonals can clash. The cost is the
# number of attacking pairs, 0 at a solution. A move that raises it by d is accepted with probability exp(-d / T),
# which is Metropolis's rule; any other move always is. While the temperature T is high, the search climbs out of local
# optima. As T falls, it settles. If it freezes before it finds a solution, it restarts from a new random board.
#
# Time: O(1) a move, with up to N moves at each temperature.
# Space: O(N).
# Expect: AC at level 2
from math import exp
from random import Random

FIRST_TEMPERATURE = 0.3
LAST_TEMPERATURE = 0.001
COOLING = 0.9  # Each temperature over the one before.


class Board:
    """Keeps the number of queens on each diagonal, so that the cost follows a move in O(1)."""

    def __init__(self, columns: list[int]) -> None:
        self.n = len(columns)
        self.columns = columns
        self.rising = [0] * (2 * self.n)  # By row + column.
        self.falling = [0] * (2 * self.n)  # By row - column + n.
        self.cost = 0
        for row in range(self.n):
            self.put(row, columns[row])

    def attackers(self, row: int) -> int:
        column = self.columns[row]
        return self.rising[row + column] + self.falling[row - column + self.n] - 2  # The queen itself is on both.

    def put(self, row: int, column: int) -> None:
        self.columns[row] = column
        self.rising[row + column] += 1
        self.falling[row - column + self.n] += 1
        self.cost += self.attackers(row)  # It makes a new pair with each of them.

    def lift(self, row: int) -> int:
        """Takes this row's queen off the board, and returns its column."""
        column = self.columns[row]
        self.cost -= self.attackers(row)
        self.rising[row + column] -= 1
        self.falling[row - column + self.n] -= 1
        return column

    def swap(self, row: int, other: int) -> None:
        column = self.lift(row)
        other_column = self.lift(other)
        self.put(row, other_column)
        self.put(other, column)


def try_move(board: Board, row: int, temperature: float, random: Random) -> None:
    other = (row + random.randrange(1, board.n)) % board.n  # Any row but this one.
    before = board.cost
    board.swap(row, other)
    rise = board.cost - before
    if rise > 0 and random.random() >= exp(-rise / temperature):
        board.swap(row, other)  # The move is refused, so take it back.


def anneal(board: Board, random: Random) -> None:
    """Cools until the board is solved, or is frozen."""
    temperature = FIRST_TEMPERATURE
    while board.cost > 0 and temperature > LAST_TEMPERATURE:
        # A move can gain only if one of its queens is attacked, so each move starts from such a queen.
        attacked = [row for row in range(board.n) if board.attackers(row) > 0]
        for row in random.choices(attacked, k=board.n):
            if board.attackers(row) > 0:  # An earlier move may have made it safe.
                try_move(board, row, temperature, random)
        temperature *= COOLING


def placeQueens(n: int, seed: int) -> list[int]:
    if n in (2, 3):  # Only these have no solution, and a local search could never find that out.
        return []
    random = Random(seed)
    while True:
        board = Board(random.sample(range(n), n))  # A random permutation.
        anneal(board, random)
        if board.cost == 0:
            return board.columns

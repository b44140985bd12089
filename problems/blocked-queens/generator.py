"""generator SIZE SEED [SHAPE]: a board of SIZE x SIZE.

typical    The larger, the tighter. Up to 14, a seed of 0, 4, 8... leaves it empty. Up to 8, one of 1, 5, 9... places
           two queens anywhere. With one of 3, 7, 11... a single queen is placed.
scattered  Blocks and queens stand at random.
planted    The squares of one solution are never blocked, and some of its queens are given.
spoiled    The same, with one more queen anywhere.
"""
from problems.common import tools

n, seed, rng = tools.size_and_random()
shape = tools.shape("scattered", "planted", "planted", "spoiled")
# Of the squares in a row, how many may be free on average. With more, a count would take too long.
most_free = n if n <= 14 else max(7.8, 12.2 - 0.4 * (n - 15))


def blocked_board(free: float) -> "list[list[str]]":
    return [["." if rng.random() * n < free else "*" for _ in range(n)] for _ in range(n)]


def scatter_queens(board: "list[list[str]]", count: int) -> None:
    for _ in range(count):
        board[rng.randrange(n)][rng.randrange(n)] = "Q"


def random_solution() -> "list[int]":
    """The column of each row's queen. After a dead end, it starts again."""
    queens: "list[int]" = []
    while len(queens) < n and n not in (2, 3):
        row = len(queens)
        attacked = {column + side * (row - above) for above, column in enumerate(queens) for side in (-1, 0, 1)}
        safe = [column for column in range(n) if column not in attacked]
        queens = queens + [rng.choice(safe)] if safe else []
    return queens


if shape == "typical":
    board = blocked_board(most_free if seed % 4 == 0 or n > 14 else 0.85 * n)
    scatter_queens(board, 2 if seed % 4 == 1 and n <= 8 else 1 if seed % 4 == 3 else 0)
else:
    board = blocked_board(most_free * rng.uniform(0.2, 1.3 if n <= 10 else 0.8))
    if shape == "scattered":
        scatter_queens(board, rng.choice([0, 0, 1, 1, 2, 3, rng.randint(0, n * n)]))
    else:
        share_given = rng.choice([0, 0.15, 0.3, rng.random(), 1])
        for row, column in enumerate(random_solution()):
            board[row][column] = "Q" if rng.random() < share_given else "."
        scatter_queens(board, int(shape == "spoiled"))
tools.write(["".join(row) for row in board])

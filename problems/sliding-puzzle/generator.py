"""generator SIZE SEED [SHAPE]: a board of 2 x 3 up to the size 21, of 3 x 3 up to 31, and of 4 x 4 above that.

typical   It is SIZE moves from the goal; with a seed of 4, 9, 14... two tiles are then swapped, so that there is no
          way. On 4 x 4 it is the end of a random walk of SIZE moves, so the goal may be nearer.
walk      The end of a random walk of any length up to SIZE, or up to the level's most moves.
shuffled  The tiles stand in any order, so half of these have no way. On 4 x 4 it is a walk.
"""
from typing import Iterator, Tuple

from problems.common import tools

size, seed, rng = tools.size_and_random()
rows, columns = (2, 3) if size <= 21 else (3, 3) if size <= 31 else (4, 4)
Board = Tuple[int, ...]


def neighbours(board: Board) -> Iterator[Board]:
    blank = board.index(0)
    for square in (blank - columns, blank + columns, blank - 1, blank + 1):
        if 0 <= square < len(board) and (square // columns == blank // columns or square % columns == blank % columns):
            moved = list(board)
            moved[blank], moved[square] = board[square], 0
            yield tuple(moved)


def after_moves(count: int, is_walk: bool) -> Board:
    """Without `is_walk`, no shorter way leads there."""
    before: "set[Board]" = set()
    layer = {(*range(1, rows * columns), 0)}
    for _ in range(count):
        before, layer = layer, {after for board in layer for after in neighbours(board)} - before
        if is_walk:
            layer = {rng.choice(sorted(layer))}
    return rng.choice(sorted(layer))


shape = tools.shape("walk", "shuffled", "shuffled")
if shape == "typical":
    tiles = after_moves(size, is_walk=rows == 4)
    if rows < 4 and seed % 5 == 4:
        tiles = tuple({1: 2, 2: 1}.get(tile, tile) for tile in tiles)
elif shape == "shuffled" and rows < 4:
    tiles = tuple(rng.sample(range(rows * columns), rows * columns))
else:
    tiles = after_moves(rng.randint(0, min(size, 40 if size <= 52 else 50)), is_walk=True)
tools.write([tiles[row * columns:(row + 1) * columns] for row in range(rows)])

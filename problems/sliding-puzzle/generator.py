"""generator SIZE SEED: a board that is SIZE moves from the goal.

Up to 21 it is 2 x 3, and up to 31 it is 3 x 3; with a seed of 4, 9, 14... two tiles are then swapped, so that there is
no way. Above that it is 4 x 4, after a random walk of SIZE moves, so the goal may be nearer.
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


before: "set[Board]" = set()
layer = {(*range(1, rows * columns), 0)}
for _ in range(size):
    before, layer = layer, {after for board in layer for after in neighbours(board)} - before
    if rows == 4:
        layer = {rng.choice(sorted(layer))}
tiles = rng.choice(sorted(layer))
if rows < 4 and seed % 5 == 4:
    tiles = tuple({1: 2, 2: 1}.get(tile, tile) for tile in tiles)
tools.write([tiles[row * columns:(row + 1) * columns] for row in range(rows)])

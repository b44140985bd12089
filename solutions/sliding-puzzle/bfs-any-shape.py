# Breadth-first search over the boards of any shape. It is bfs.py, with the moves and the goal worked out.
#
# Time and space: O(boards that are nearer than the goal). That is at most 181,440 on 3 x 3.
# Expect: AC at level 2
from collections import deque

Tiles = tuple[int, ...]  # A board's squares in reading order. Unlike a list, a tuple can be put into a set.


def distance(a: int, b: int, columns: int) -> int:
    """How far apart two squares are, in rows plus columns."""
    return abs(a // columns - b // columns) + abs(a % columns - b % columns)


def slide(tiles: Tiles, square: int, blank: int) -> Tiles:
    """The board after the tile on `square` has moved into the blank."""
    after = list(tiles)
    after[blank] = tiles[square]
    after[square] = 0
    return tuple(after)


def slidingPuzzle(board: list[list[int]]) -> int:
    columns = len(board[0])
    start = tuple(tile for row in board for tile in row)
    squares = range(len(start))
    goal = tuple(range(1, len(start))) + (0,)
    # By distance, not by number: square + 1 may be at the start of the next row.
    neighbours = [[b for b in squares if distance(a, b, columns) == 1] for a in squares]

    seen = {start}
    waiting = deque([(start, 0)])  # A board, and the moves that led to it.
    while waiting:
        tiles, moves = waiting.popleft()  # The oldest, and so one of the nearest.
        if tiles == goal:
            return moves
        blank = tiles.index(0)
        for square in neighbours[blank]:
            after = slide(tiles, square, blank)
            if after not in seen:
                seen.add(after)
                waiting.append((after, moves + 1))
    return -1  # Every board within reach has been seen.

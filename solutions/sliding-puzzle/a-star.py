# A*: take next the board with the least moves made plus moves that are certainly still needed.
#
# A move takes one tile one square. So the tiles' distances from home, in rows and columns, add up to a number of
# moves that no solution can beat: the Manhattan distance. A move changes it by exactly 1, so the total never falls
# along a path. Hence a board leaves the queue first by a shortest way to it, and so does the goal.
#
# Time: O(B log B), where B is the number of boards whose total is at most the answer.
# Space: O(B). On hard boards, that is more than the memory holds.
# Expect: AC at level 3
import heapq

Tiles = tuple[int, ...]  # A board's squares in reading order. The home of tile t is square t - 1.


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
    neighbours = [[b for b in squares if distance(a, b, columns) == 1] for a in squares]
    # The blank is no tile. To count it too would make the estimate too high.
    estimate = sum(distance(square, tile - 1, columns) for square, tile in enumerate(start) if tile != 0)

    done: set[Tiles] = set()
    # An entry is the total, the estimate and the board. The heap gives the least total first, and of equal totals the
    # board that seems nearest to the goal.
    waiting = [(estimate, estimate, start)]
    while waiting:
        total, estimate, tiles = heapq.heappop(waiting)
        moves = total - estimate
        if estimate == 0:  # Every tile is at home.
            return moves
        # Unlike in breadth-first search, a board is marked as it leaves: the first way found may not be the best.
        if tiles in done:
            continue
        done.add(tiles)
        blank = tiles.index(0)
        for square in neighbours[blank]:
            after = slide(tiles, square, blank)
            if after not in done:
                # Only one tile has moved, so only its share of the estimate changes.
                home = tiles[square] - 1
                new_estimate = estimate - distance(square, home, columns) + distance(blank, home, columns)
                heapq.heappush(waiting, (moves + 1 + new_estimate, new_estimate, after))
    return -1  # Every board within reach has been seen.

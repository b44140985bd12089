# IDA*, Korf's iterative-deepening A*: backtracking under a bound on moves made plus moves still needed.
#
# The bound starts at the Manhattan distance of the start, and rises until the goal is found. No bound below the
# answer can succeed, so the first success is a shortest way. Only the current path is ever stored.
#
# Time: exponential in how far the estimate falls short, with O(1) a node.
# Space: O(moves).
# Expect: AC at level 4
from itertools import combinations


def distance(a: int, b: int, columns: int) -> int:
    """How far apart two squares are, in rows plus columns."""
    return abs(a // columns - b // columns) + abs(a % columns - b % columns)


def is_solvable(tiles: list[int], columns: int) -> bool:
    # Take the blank for the highest tile. A move is a swap, which turns the number of pairs that are out of order
    # from even to odd or back. It does the same to the blank's distance from home. At the goal both are 0, so their
    # sum must be even all along.
    blank = tiles.index(0)
    ranks = tiles.copy()
    ranks[blank] = len(tiles)
    out_of_order = sum(first > second for first, second in combinations(ranks, 2))
    return (out_of_order + distance(blank, len(tiles) - 1, columns)) % 2 == 0


def slidingPuzzle(board: list[list[int]]) -> int:
    columns = len(board[0])
    tiles = [tile for row in board for tile in row]  # In reading order. The home of tile t is square t - 1.
    if not is_solvable(tiles, columns):  # Without this test, the bound would rise for ever.
        return -1
    # Tables, since the search will ask these things millions of times.
    squares = range(len(tiles))
    apart = [[distance(a, b, columns) for b in squares] for a in squares]
    neighbours = [[b for b in squares if apart[a][b] == 1] for a in squares]

    def reaches_goal(blank: int, previous: int, estimate: int, allowed: int) -> bool:
        """Whether `allowed` more moves are enough. The blank has just come from the square `previous`."""
        if estimate == 0:  # Every tile is at home.
            return True
        for square in neighbours[blank]:
            if square == previous:  # To undo the last move never helps.
                continue
            tile = tiles[square]
            from_home = apart[tile - 1]
            new_estimate = estimate - from_home[square] + from_home[blank]  # Only this tile's share changes.
            if 1 + new_estimate > allowed:  # The pruning: even at best, this way is too long.
                continue
            tiles[blank], tiles[square] = tile, 0  # Slide the tile,
            if reaches_goal(square, blank, new_estimate, allowed - 1):  # explore,
                return True
            tiles[blank], tiles[square] = 0, tile  # and slide it back.
        return False

    manhattan = sum(apart[tile - 1][square] for square, tile in enumerate(tiles) if tile != 0)
    bound = manhattan
    while not reaches_goal(tiles.index(0), -1, manhattan, bound):  # -1 is no square.
        bound += 2  # A move adds 1 to the moves made, and 1 or -1 to the estimate. So their total rises by 0 or 2.
    return bound

# Sudoku as exact cover, solved by Knuth's Algorithm X. Sets take the place of his linked rings, the dancing links.
#
# There are four kinds of need: each cell needs a symbol, and each row, column and box needs each symbol. A move
# writes one symbol into one cell, and so meets one need of each kind. A solution is a set of moves that meets every
# need exactly once. The search always branches on the need that the fewest moves can still meet, so it finds a symbol
# with one place as easily as a cell with one symbol.
#
# Time: exponential at worst; a scan of the needs at each node, and O(1) for each move that leaves a set or returns.
# Space: O(N^3) moves for an N x N grid.
# Expect: AC at level 3
from collections import defaultdict
from math import isqrt

Move = tuple[int, int, int]  # A row, a column, and the number of a symbol.
Need = tuple[str, int, int]  # For example, ("row", 2, 5) says that row 2 needs symbol number 5.
SYMBOLS = "123456789ABCDEFG"


def exact_cover(needs_of: dict[Move, list[Need]]) -> list[Move]:
    """Chooses moves that together meet each need exactly once."""
    moves_for: defaultdict[Need, set[Move]] = defaultdict(set)  # For each open need, the moves that can still meet it.
    for move, needs in needs_of.items():
        for need in needs:
            moves_for[need].add(move)
    chosen: list[Move] = []

    def cover(need: Need) -> set[Move]:
        """The need is met, so each move that would meet it again leaves the sets of its other needs."""
        moves = moves_for.pop(need)
        for move in moves:
            for other in needs_of[move]:
                if other != need:
                    moves_for[other].remove(move)
        return moves

    def uncover(need: Need, moves: set[Move]) -> None:
        """Puts back what `cover` took out."""
        moves_for[need] = moves
        for move in moves:
            for other in needs_of[move]:
                if other != need:
                    moves_for[other].add(move)

    def search() -> bool:
        if not moves_for:  # Every need is met.
            return True
        fewest = min(moves_for.values(), key=len)  # If this set is empty, the branch is a dead end.
        for move in sorted(fewest):  # A copy, since the set changes below.
            chosen.append(move)
            covered = [(need, cover(need)) for need in needs_of[move]]
            if search():
                return True
            for need, moves in reversed(covered):  # In reverse, so each step finds the sets as it left them.
                uncover(need, moves)
            chosen.pop()
        return False

    search()
    return chosen


def solveSudoku(board: list[list[str]]) -> None:
    side = len(board)
    box_side = isqrt(side)
    needs_of: dict[Move, list[Need]] = {}
    for row in range(side):
        for column in range(side):
            box = row // box_side * box_side + column // box_side
            for symbol in range(side):
                if board[row][column] in (".", SYMBOLS[symbol]):  # A clue is a cell with only one move.
                    needs_of[row, column, symbol] = [
                        ("cell", row, column),
                        ("row", row, symbol),
                        ("column", column, symbol),
                        ("box", box, symbol),
                    ]
    for row, column, symbol in exact_cover(needs_of):
        board[row][column] = SYMBOLS[symbol]

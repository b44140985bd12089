# The fewest choices first: always fill the blank that has the fewest symbols left.
#
# A blank with no symbol left ends the branch at once, and a blank with one is filled without a guess. Each blank
# keeps the set of its options, and a symbol that is written is crossed out in its row, column and box.
#
# Time: exponential at worst, with a scan of the blanks at each node.
# Space: O(cells^2), as each level of the recursion has its own table of options.
# Expect: AC at level 2
from math import isqrt

Cell = tuple[int, int]  # A row and a column.
SYMBOLS = "123456789ABCDEFG"


def peers_of(cell: Cell, side: int) -> set[Cell]:
    """The other cells of its row, its column and its box."""
    row, column = cell
    box = isqrt(side)
    top = row // box * box
    left = column // box * box
    peers: set[Cell] = set()
    for i in range(side):
        peers.add((row, i))
        peers.add((i, column))
        peers.add((top + i // box, left + i % box))
    return peers - {cell}


def solveSudoku(board: list[list[str]]) -> None:
    side = len(board)
    blanks = [(row, column) for row in range(side) for column in range(side) if board[row][column] == "."]
    peers = {cell: peers_of(cell, side) for cell in blanks}

    def fill(options: dict[Cell, set[str]]) -> bool:
        """`options` holds the cells that are still blank, each with the symbols that fit it."""
        if not options:
            return True
        cell = min(options, key=lambda blank: len(options[blank]))
        row, column = cell
        for symbol in sorted(options[cell]):  # Sorted, so that every run tries them in the same order.
            board[row][column] = symbol  # This needs no undo, as the search never reads the board.
            rest = options.copy()
            del rest[cell]
            for peer in peers[cell]:
                if peer in rest:
                    rest[peer] = rest[peer] - {symbol}  # A new set. `-=` would change the one in `options` too.
            if fill(rest):
                return True
        return False

    # At first, a blank may hold any symbol that is not a clue among its peers.
    first_options: dict[Cell, set[str]] = {}
    for cell in blanks:
        taken = {board[row][column] for row, column in peers[cell]}
        first_options[cell] = set(SYMBOLS[:side]) - taken
    fill(first_options)

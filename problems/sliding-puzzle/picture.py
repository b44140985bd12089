"""Draws the board, with a shortest way to solve it, or the reason why there is none."""
import sys
from itertools import combinations

from problems.common import tools

MOST_STEPS = 600000  # A drawing must not keep the verdict waiting.
[board] = tools.values_in(sys.argv[1])
fewest: int = tools.values_in(sys.argv[2])[0]
height, width = len(board), len(board[0])
tiles = [tile for row in board for tile in row]
squares = range(len(tiles))
distance = [[abs(a // width - b // width) + abs(a % width - b % width) for b in squares] for a in squares]
neighbours = [[other for other in squares if distance[square][other] == 1] for square in squares]
moved: "list[int]" = []
steps = 0


def solves(blank: int, came_from: int, estimate: int) -> bool:
    """Depth first, within the known number of moves. It raises TimeoutError after MOST_STEPS."""
    global steps
    steps += 1
    if steps > MOST_STEPS:
        raise TimeoutError
    if estimate == 0:
        return len(moved) == fewest
    for square in neighbours[blank]:
        tile = tiles[square]
        next_estimate = estimate + distance[blank][tile - 1] - distance[square][tile - 1]
        if square == came_from or len(moved) + 1 + next_estimate > fewest:
            continue
        tiles[blank], tiles[square] = tile, 0
        moved.append(tile)
        if solves(square, blank, next_estimate):
            return True
        moved.pop()
        tiles[blank], tiles[square] = 0, tile
    return False


def why_unsolvable() -> str:
    pairs = sum(a > b for a, b in combinations([tile for tile in tiles if tile], 2))
    text = f"Read the tiles row by row, without the blank. The number of pairs in the wrong order is {pairs}.\n"
    if width % 2 == 0:
        below = height - 1 - tiles.index(0) // width
        text += f"Add the number of rows below the blank, which is {below}. "
    return text + "That number is odd, and each move keeps it odd. In the goal it is 0."


def witness() -> str:
    if fewest == -1:
        return why_unsolvable()
    if fewest == 0:
        return "It is solved already."
    estimate = sum(distance[square][tile - 1] for square, tile in enumerate(tiles) if tile)
    if not solves(tiles.index(0), -1, estimate):
        return ""
    return f"A shortest way has {fewest} moves. Slide these tiles into the blank, in turn:\n" + tools.listing(
        [str(tile) for tile in moved], ", ", 80)


print("The board:\n")
for row in board:
    print("  " + "".join(f"{tile:>3}" for tile in row))
try:
    print("\n" + witness())
except TimeoutError:
    print("\nA shortest way would take too long to find here.")

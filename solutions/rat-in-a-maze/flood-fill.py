# Backtracking that looks ahead: step only onto a square from which the exit can still be reached.
#
# A flood from the exit, over the free squares, finds all of those at once. It must be made again at each step, since
# the path itself cuts parts of the maze off.
#
# Time: O(N^2) for each step of each path in the result. No step is wasted.
# Space: O(N^2) for each square of the path, beside the result.
# Expect: AC at level 2
Square = tuple[int, int]  # A row and a column.
MOVES = [("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)]


def flood(start: Square, free: set[Square]) -> set[Square]:
    """The free squares that are connected to `start`."""
    wet: set[Square] = set()
    waiting = [start]
    while waiting:
        square = waiting.pop()
        if square in free and square not in wet:
            wet.add(square)  # A flood never unmarks. That is why it is cheap: it enters each square once.
            row, column = square
            for _, down, right in MOVES:
                waiting.append((row + down, column + right))
    return wet


def ratInMaze(maze: list[list[int]]) -> list[str]:
    n = len(maze)
    goal = (n - 1, n - 1)
    found: list[str] = []

    def walk_from(square: Square, free: set[Square], path: str) -> None:
        if square == goal:
            found.append(path)
            return
        # The path may not return to this square, so the flood must not pass through it either.
        leads_out = flood(goal, free - {square})
        row, column = square
        for letter, down, right in MOVES:
            neighbour = (row + down, column + right)
            if neighbour in leads_out:
                # A square that is cut off stays cut off, so only the flooded ones are passed on.
                # They are a new set, so there is nothing to undo.
                walk_from(neighbour, leads_out, path + letter)

    # Squares outside the maze are not in this set, so they need no test of their own.
    open_squares = {(row, column) for row in range(n) for column in range(n) if maze[row][column] == 1}
    walk_from((0, 0), open_squares, "")
    return found

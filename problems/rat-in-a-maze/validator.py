"""A square maze of zeros and ones with an open start, and at most 10,000 paths."""
from typing import Tuple

from problems.common import tools

Square = Tuple[int, int]


def around(square: Square) -> "set[Square]":
    row, column = square
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def paths(square: Square, goal: Square, free: "set[Square]", most: int) -> int:
    """Stops counting once it is past `most`."""
    count = 0
    while square != goal:
        ways = around(square) & free
        if len(ways) != 1:
            reached = edge = {goal} & free
            while edge := set().union(*map(around, edge)) & free - reached:
                reached = reached | edge
            for way in ways & reached:
                count += paths(way, goal, reached - {way}, most - count) if count <= most else 0
            return count
        square = ways.pop()
        free.remove(square)
    return 1


def is_valid(maze: "list[list[int]]") -> bool:
    n = len(maze)
    if not 2 <= n <= 25 or any(len(row) != n or set(row) - {0, 1} for row in maze) or not maze[0][0]:
        return False
    free = {(row, column) for row in range(n) for column in range(n) if maze[row][column]} - {(0, 0)}
    return n <= 5 or paths((0, 0), (n - 1, n - 1), free, 10000) <= 10000


tools.validate(is_valid)

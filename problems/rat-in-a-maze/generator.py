"""generator SIZE SEED [SHAPE]: a maze of SIZE x SIZE.

typical    Up to 5, walls stand at random, and with a seed of 0, 5, 10... there is none. A larger maze is corridors
           with a few loops, and a room with one door in each of the two corners that are neither start nor exit.
           With a seed of 1, 6, 11... the exit is a wall.
scattered  Squares are opened at random. Above 5, there are at most 13 loops, and so at most 2^13 paths.
snake      One corridor that winds through the whole maze, along its rows or its columns.
"""
from problems.common import tools

n, seed, rng = tools.size_and_random()
n = max(n, 2)
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def corridors() -> "list[list[int]]":
    last = (n - 1) // 2 * 2  # Junctions have even coordinates, with walls or passages between them.
    room = min(7, (n - 9) // 4 * 2 + 3) if n >= 9 else 0

    def in_room(row: int, column: int) -> bool:
        return (row < room and column > last - room) or (column < room and row > last - room)

    def is_junction(row: int, column: int) -> bool:
        return 0 <= row <= last and 0 <= column <= last and not in_room(row, column)

    maze = [[int(max(row, column) <= last and in_room(row, column)) for column in range(n)] for row in range(n)]
    maze[0][0] = 1
    trail = [(0, 0)]
    while trail:
        row, column = trail[-1]
        fresh = [(down, right) for down, right in STEPS
                 if is_junction(row + 2 * down, column + 2 * right) and not maze[row + 2 * down][column + 2 * right]]
        if not fresh:
            trail.pop()
            continue
        down, right = rng.choice(fresh)
        maze[row + down][column + right] = maze[row + 2 * down][column + 2 * right] = 1
        trail.append((row + 2 * down, column + 2 * right))
    walls = [(row, column) for row in range(0, last + 1, 2) for column in range(1, last, 2)
             if is_junction(row, column - 1) and is_junction(row, column + 1) and not maze[row][column]]
    for row, column in rng.sample(walls, min(len(walls), 7)):
        maze[row][column] = 1
    if room:
        maze[0][last - room] = maze[last - room][0] = 1
    maze[last][n - 1] = maze[n - 1][n - 1] = 1
    return maze


def scattered() -> "list[list[int]]":
    loops_left = n * n if n <= 5 else rng.randint(0, 13)
    share_open = rng.uniform(0.5, 1.1)
    squares = [(row, column) for row in range(n) for column in range(n)][1:-1]
    rng.shuffle(squares)
    first = [(0, 0), (n - 1, n - 1)] if rng.random() < 0.9 else [(0, 0)]
    area_of: "dict[tuple[int, int], set[tuple[int, int]]]" = {}  # For each open square, those that it can reach.
    for row, column in first + squares[:round(share_open * len(squares))]:
        around = [(row + down, column + right) for down, right in STEPS]
        areas = [area_of[square] for square in around if square in area_of]
        new_loops = len(areas) - len({id(area) for area in areas})
        if new_loops <= loops_left:
            loops_left -= new_loops
            joined = {(row, column)}.union(*areas)
            area_of.update(dict.fromkeys(joined, joined))
    return [[int((row, column) in area_of) for column in range(n)] for row in range(n)]


def snake() -> "list[list[int]]":
    turn_in = {1: n - 1, 3: 0}  # By the row's number, modulo 4.
    maze = [[int(row % 2 == 0 or column == turn_in[row % 4]) for column in range(n)] for row in range(n)]
    maze[-1][-1] = 1
    return maze if seed % 2 == 0 else [list(column) for column in zip(*maze)]


shape = tools.shape(*["typical"] * 3, *["scattered"] * 6, "snake")
if shape == "typical":
    maze = corridors() if n > 5 else [[int(seed % 5 == 0 or rng.random() < 0.8) for _ in range(n)] for _ in range(n)]
    maze[0][0] = 1
    maze[-1][-1] = int(seed % 5 != 1)
else:
    maze = scattered() if shape == "scattered" else snake()
tools.write(maze)

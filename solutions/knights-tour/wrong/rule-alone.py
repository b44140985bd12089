# It always jumps to the square with the fewest exits and never takes a jump back.
# Expect: AC at level 1, WA at level 2
MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def tourOfKnight(m, n, r, c):
    board = [[-1] * n for _ in range(m)]

    def free(y, x):
        return [(y + a, x + b) for a, b in MOVES
                if 0 <= y + a < m and 0 <= x + b < n and board[y + a][x + b] == -1]

    def rank(p):
        return len(free(*p)), -(2 * p[0] - m + 1) ** 2 - (2 * p[1] - n + 1) ** 2

    board[r][c] = 0
    for step in range(1, m * n):
        if not free(r, c):
            break
        r, c = min(free(r, c), key=rank)
        board[r][c] = step
    return board

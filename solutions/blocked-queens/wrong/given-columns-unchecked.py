# Checks the given queens for shared rows and diagonals, but not for shared columns.
# Expect: WA
def countPlacements(board):
    n = len(board)
    rows, cols, up, down = set(), set(), set(), set()
    for r in range(n):
        for c in range(n):
            if board[r][c] == "Q":
                if r in rows or r + c in up or r - c in down:
                    return 0
                rows.add(r)
                cols.add(c)
                up.add(r + c)
                down.add(r - c)
    def go(r, cols, up, down):
        if r == n:
            return 1
        if r in rows:
            return go(r + 1, cols, up, down)
        total = 0
        for c in range(n):
            if board[r][c] == "." and c not in cols and r + c not in up and r - c not in down:
                total += go(r + 1, cols | {c}, up | {r + c}, down | {r - c})
        return total
    return go(0, cols, up, down)

# It leaves out the last row of a box when it looks for used symbols.
# Expect: WA
def solveSudoku(board):
    n = len(board)
    k = 3 if n == 9 else 4
    symbols = set("123456789ABCDEFG"[:n])

    def options(r, c):
        used = set(board[r]) | {row[c] for row in board}
        top, left = r - r % k, c - c % k
        for i in range(top, top + k - 1):
            used.update(board[i][left:left + k])
        return sorted(symbols - used)

    def blanks():
        return [(r, c) for r in range(n) for c in range(n) if board[r][c] == "."]

    def go():
        cells = blanks()
        if not cells:
            return True
        r, c = min(cells, key=lambda p: len(options(*p)))
        for s in options(r, c):
            board[r][c] = s
            if go():
                return True
        board[r][c] = "."
        return False

    go()

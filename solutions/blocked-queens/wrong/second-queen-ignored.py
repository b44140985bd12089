# Looks only at the first given queen of a row, so a second one there goes unnoticed.
# Expect: WA
def countPlacements(board):
    n = len(board)
    options = []
    for row in board:
        options.append([row.index("Q")] if "Q" in row else [c for c in range(n) if row[c] == "."])
    def go(cols):
        r = len(cols)
        if r == n:
            return 1
        total = 0
        for c in options[r]:
            if all(c != q and abs(c - q) != r - i for i, q in enumerate(cols)):
                total += go(cols + [c])
        return total
    return go([])

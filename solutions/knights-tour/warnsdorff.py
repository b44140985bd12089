# Backtracking with Warnsdorff's rule: try first the jump to the square that has the fewest ways on.
#
# Such a square is the next to be cut off, so it is visited while that is still possible. The rule only orders the
# tries. If it leads to a dead end, the search still steps back, so no tour is lost.
#
# Time: O(m n) when no step is taken back; exponential at worst.
# Space: O(m n).
# Expect: AC at level 2
Square = tuple[int, int]  # A row and a column.
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
UNVISITED = -1


def tourOfKnight(m: int, n: int, r: int, c: int) -> list[list[int]]:
    board = [[UNVISITED] * n for _ in range(m)]

    def is_free(row: int, column: int) -> bool:
        return 0 <= row < m and 0 <= column < n and board[row][column] == UNVISITED

    def ways_on(row: int, column: int) -> list[Square]:
        return [(row + down, column + right) for down, right in JUMPS if is_free(row + down, column + right)]

    def rank(square: Square) -> tuple[int, float]:
        row, column = square
        from_centre = (row - (m - 1) / 2) ** 2 + (column - (n - 1) / 2) ** 2
        # Tuples sort by their first item, and then by the second. So of equals the outermost comes first,
        # which keeps the unvisited squares together in the middle.
        return len(ways_on(row, column)), -from_centre

    def visit(row: int, column: int, number: int) -> bool:
        board[row][column] = number
        if number == m * n - 1:
            return True
        for next_row, next_column in sorted(ways_on(row, column), key=rank):  # Only this order is new.
            if visit(next_row, next_column, number + 1):
                return True
        board[row][column] = UNVISITED
        return False

    visit(r, c, 0)
    return board

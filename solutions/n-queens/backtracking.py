# Backtracking, as a whole program in Python: read N, and print each board on a line.
#
# No two queens share a row, so choose a column for row 0, then one for row 1, and so on. Three sets remember the
# lines that are attacked. Along one diagonal row + column stays the same, and along the other row - column does.
#
# Time: O(N!) boards, each of which tries N squares in O(1) apiece.
# Space: O(N).
# Expect: AC


def print_boards(n: int) -> None:
    queens: list[int] = []  # The column of each row's queen, so far.
    columns: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()

    def fill(row: int) -> None:
        if row == n:  # Every row has its queen.
            print(" ".join("1" if column == queen else "0" for queen in queens for column in range(n)))
            return
        for column in range(n):
            if column in columns or row + column in rising or row - column in falling:
                continue
            # Choose this square,
            queens.append(column)
            columns.add(column)
            rising.add(row + column)
            falling.add(row - column)
            # explore all that can follow from it,
            fill(row + 1)
            # and undo the choice, so that the next column starts from the same board.
            queens.pop()
            columns.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)

    fill(0)


print_boards(int(input()))

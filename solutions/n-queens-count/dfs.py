# Depth-first search with an explicit stack of partial boards, on which no two queens attack each other.
#
# A stack hands out the newest board. So only the siblings along one branch are ever waiting, where a queue would
# hold a whole level of the tree.
#
# Time: O(N!) boards, as no column is used twice. Each finds its safe squares in O(N), and is copied in O(N).
# Space: at most N waiting boards at each of N depths, O(N^2) boards.
# Expect: AC at level 2
Board = list[int]  # The column of each row's queen, so far.


def safe_columns(queens: Board, n: int) -> set[int]:
    """The columns of the next row that no queen attacks."""
    safe = set(range(n))
    for row, column in enumerate(queens):
        # In a row that is d away, a queen attacks its own column, and those d to either side.
        apart = len(queens) - row
        safe.discard(column)
        safe.discard(column - apart)
        safe.discard(column + apart)
    return safe


def countQueens(n: int) -> int:
    solutions = 0
    waiting: list[Board] = [[]]  # The root of the tree: an empty board.
    while waiting:
        queens = waiting.pop()
        if len(queens) == n:  # Every row has its queen.
            solutions += 1
            continue
        for column in safe_columns(queens, n):  # The pruning: a board with an attack is never made.
            waiting.append(queens + [column])  # A new list, so there is nothing to undo.
    return solutions

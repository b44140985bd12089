// Backtracking, as a whole program in C: read N, and print each board on a line.
//
// No two queens share a row, so a board is one column for each row. Fill the rows from the top, and give a
// row only a column that no queen above attacks. Nothing needs undoing: the next choice overwrites the last.
//
// Time: O(N!) boards. Each tries N squares, and each try is a scan of O(N).
// Space: O(N).
// Expect: AC
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Two squares share a diagonal when they are as many columns apart as rows.
static bool isSafe(const int queens[], int row, int column) {
  for (int above = 0; above < row; ++above) {
    if (queens[above] == column || abs(queens[above] - column) == row - above) return false;
  }
  return true;
}

static void fill(int n, int queens[n], int row) {
  if (row == n) {  // Every row has its queen.
    for (int square = 0; square < n * n; ++square)
      fputs(queens[square / n] == square % n ? "1 " : "0 ", stdout);
    putchar('\n');
    return;
  }
  for (int column = 0; column < n; ++column) {
    if (!isSafe(queens, row, column)) continue;
    queens[row] = column;
    fill(n, queens, row + 1);
  }
}

int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1 || n < 1) return 1;
  int queens[n];
  fill(n, queens, 0);
  return 0;
}

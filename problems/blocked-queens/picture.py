"""Draws the board, and shows the placements behind its count."""
import sys

from problems.common import queens, tools

[board] = tools.values_in(sys.argv[1])
print("The board:\n\n" + tools.grid(board) + "\n\n" + queens.witness(board))

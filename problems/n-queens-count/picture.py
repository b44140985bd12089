"""Shows the placements behind a count."""
import sys

from problems.common import queens, tools

LARGEST_SHOWN = 11
[n] = tools.values_in(sys.argv[1])
if n <= LARGEST_SHOWN:
    print(queens.witness(["." * n] * n))

# Knuth's estimate: walk down the search tree at random, and multiply the numbers of choices on the way.
#
# A walk that had c1, c2, ..., cN safe squares to choose from reaches its solution with probability
# 1 / (c1 * c2 * ... * cN). If it scores that product, and a dead end scores 0, each solution adds exactly 1 to the
# expected score. So the mean score is an unbiased estimate of their number. But as N grows nearly all walks die, and
# the mean rests on a few huge scores. particles.py fixes that.
#
# Time: O(N^2) a walk.
# Space: O(N).
# Expect: AC at level 1
from random import Random


def score_of_walk(n: int, random: Random) -> int:
    """Goes down the rows, and puts each queen on a random safe square."""
    unused = list(range(n))  # The columns that have no queen.
    rising: set[int] = set()  # Along one diagonal row + column stays the same,
    falling: set[int] = set()  # and along the other row - column does.
    product = 1
    for row in range(n):
        safe = [column for column in unused if row + column not in rising and row - column not in falling]
        if not safe:
            return 0
        product *= len(safe)
        column = random.choice(safe)
        unused.remove(column)
        rising.add(row + column)
        falling.add(row - column)
    return product


def estimateQueens(n: int, seed: int) -> float:
    random = Random(seed)
    # Four times the walks halve the error. This many give a standard deviation of about 1% up to N = 12.
    # For that, N = 20 would need 1.4 million, which is too slow in Python.
    walks = 25_000 * n
    total = sum(score_of_walk(n, random) for _ in range(walks))
    return total / walks

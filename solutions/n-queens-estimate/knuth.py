# Knuth's estimate: walk down the search tree at random, and multiply the numbers of choices on the way.
#
# A walk that had c1, c2, ..., cN safe squares to choose from reaches its solution with probability
# 1 / (c1 * c2 * ... * cN). If it scores that product, and a dead end scores 0, each solution adds exactly 1 to the
# expected score. So the mean score is an unbiased estimate of their number. But as N grows nearly all walks die, and
# the mean rests on a few huge scores. particles.py fixes that.
#
# Time: O(N^2) a walk at most.
# Space: O(1).
# Expect: AC at level 2
from random import Random


def score_of_walk(n: int, random: Random) -> int:
    """Goes down the rows, and puts each queen on a random safe square."""
    # As in Count the Queens, a row is a number with one bit for each column.
    unused = (1 << n) - 1  # The columns that have no queen.
    rising = 0  # The squares of this row that are attacked along one diagonal,
    falling = 0  # and along the other.
    product = 1
    while unused != 0:
        safe = unused & ~(rising | falling)
        if safe == 0:
            return 0
        choices = bin(safe).count("1")
        product *= choices
        # Clear a random number of the lowest bits, and take the lowest one that is left.
        skips = int(random.random() * choices)
        while skips > 0:
            safe &= safe - 1
            skips -= 1
        queen = safe & -safe
        unused -= queen
        rising = (rising | queen) >> 1
        falling = (falling | queen) << 1
    return product


def estimateQueens(n: int, seed: int) -> float:
    random = Random(seed)
    # Four times the walks halve the error. With this many, it is usually about 1% at N = 12, and 2% at N = 20.
    walks = 25_000 * n
    total = sum(score_of_walk(n, random) for _ in range(walks))
    return total / walks

# Particles: a breadth-first search that keeps only a random sample of each level, and weights what it keeps.
#
# A particle is a partial board, and its weight is the number of such boards that it stands for. If a level is too
# wide, only one board in k is kept, and the weight is multiplied by k. That leaves the expected total weight
# unchanged. So the weight that reaches the last level is an unbiased estimate of the number of solutions. A dead end
# has no children, and the children of the living take its place: that is the gain over knuth.py.
#
# Here all boards of a level have the same chance. particles.cpp also looks ahead, and prefers the promising ones.
#
# Time: O(N) for each particle, on each of N levels of each run.
# Space: two levels of particles.
# Expect: AC at level 3
from random import Random

# All that matters of a partial board is which squares of the next row it attacks: along columns, and along either
# diagonal. Each of the three is an integer, with a bit for each column.
Board = tuple[int, int, int]
EFFORT = 5_000_000


def children_of(level: list[Board], n: int) -> list[Board]:
    """Every way to add a safe queen to one of these boards."""
    whole_row = (1 << n) - 1
    children: list[Board] = []
    for columns, rising, falling in level:
        safe = whole_row & ~(columns | rising | falling)
        while safe:
            queen = safe & -safe  # The lowest bit that is set.
            safe -= queen
            # One row further down, a diagonal attacks one column further along.
            children.append((columns | queen, (rising | queen) >> 1, (falling | queen) << 1))
    return children


def estimate_once(n: int, random: Random) -> int:
    level = [(0, 0, 0)]  # The empty board.
    weight = 1  # It is the same for every particle of a level.
    for empty_rows in range(n, 0, -1):
        children = children_of(level, n)
        # Near the top, boards are much alike, and a small sample will do. Near the bottom, only a few lead to a
        # solution, so the sample must be large. This formula comes from experiment.
        size = EFFORT // empty_rows ** 3
        # Systematic sampling: keep every k-th board, from a random start. So each has the chance 1 / k, and the
        # sample is spread evenly over the parents.
        k = len(children) // size + 1
        level = children[random.randrange(k)::k]
        weight *= k
    return weight * len(level)


def estimateQueens(n: int, seed: int) -> float:
    random = Random(seed)
    # Many small runs need less memory than one large one. This many give a standard deviation of about 1%.
    runs = 1 + n ** 3 // 350
    total = sum(estimate_once(n, random) for _ in range(runs))
    return total / runs

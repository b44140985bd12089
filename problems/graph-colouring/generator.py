"""generator SIZE SEED [SHAPE]: a graph of SIZE vertices.

typical   Random, with about as many edges as its colours can bear. Up to 10 vertices there are from one to four
          colours. Above, an even seed gives three, and an odd one four.
random    Any number of colours. Up to 10 vertices, any number of edges; above, few enough to be quick.
planted   The edges keep to a hidden colouring, so the answer is true, but a first guess is often wrong.
clique    Sparse, but for m + 1 vertices that are all joined, so the answer is false.
complete  Every edge, and as many colours as vertices.
"""
from itertools import combinations

from problems.common import tools

v, seed, rng = tools.size_and_random()
shape = tools.shape("typical", "typical", "random", "random", "planted", "planted", "planted", "clique", "complete")
pairs = list(combinations(range(v), 2))


def some_pairs(mean_degree: float) -> "list[tuple[int, int]]":
    return rng.sample(pairs, min(len(pairs), round(mean_degree * v / 2)))


if shape == "typical":
    m = min(v, 1 + seed % 4) if v <= 10 else 3 + seed % 2
    degree = {1: 0.2, 2: 1.8, 3: 4.55, 4: 8.3}[m]
    chosen = some_pairs(degree * rng.uniform(0.5, 1.0) if v <= 10 else degree)
elif shape == "random":
    m = rng.randint(1, rng.choice([min(v, 5), v]))
    chosen = some_pairs(rng.uniform(0, 0.85 * v if v <= 10 else min(v, m)))
elif shape == "planted":
    m = min(v, rng.choice([2, 3, 3, 4, 5]))
    hidden = [rng.randrange(m) for _ in range(v)]
    pairs = [(a, b) for a, b in pairs if hidden[a] != hidden[b]]
    chosen = some_pairs(rng.uniform(1, 0.6 * v if v <= 10 else 1.2 * m))
elif shape == "clique":
    # A plain search tries every colouring of the other vertices first, so there must be few colours.
    m = rng.randint(1, min(v, 3))
    joined = combinations(sorted(rng.sample(range(v), min(v, m + 1))), 2)
    chosen = sorted({*joined, *some_pairs(rng.uniform(0, 1))})
    rng.shuffle(chosen)
else:
    m = v
    chosen = some_pairs(v)
tools.write(v, [rng.sample(pair, 2) for pair in chosen], m)

"""generator SIZE SEED [SHAPE]: the target is SIZE.

typical  Up to 40, candidates that are seldom above the target. Above 40, the small candidates share a factor that the
         target lacks. So every answer needs one of the few large ones, and with every fourth seed there is none.
wide     Any number of candidates, from all that the level allows.
few      Up to five candidates, none above the target.
"""
from counting import is_small
from problems.common import tools

target, seed, rng = tools.size_and_random()
shape = tools.shape("typical", "wide", "few")
if shape == "wide":
    candidates = rng.sample(range(2, 41 if target <= 40 else 1001), rng.randint(1, 30))
elif shape == "few":
    pool = range(2, max(2, target // rng.randint(1, 3)) + 1)
    candidates = rng.sample(pool, rng.randint(1, min(5, len(pool))))
elif target <= 40:
    pool = range(2, min(40, target + 3) + 1)
    candidates = rng.sample(pool, rng.randint(1, min(30, len(pool))))
else:
    factor = next(factor for factor in range(2, target) if target % factor != 0)
    candidates = [factor * times for times in rng.sample(range(1, 31), 25)]
    if seed % 4 != 0:
        most = min(24, target // factor - 1)
        candidates += [target - factor * times for times in rng.sample(range(most), 4)]
    rng.shuffle(candidates)
while not is_small(candidates, target):
    candidates.remove(min(candidates))
tools.write(candidates, target)

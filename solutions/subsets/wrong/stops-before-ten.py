# Walks the values with range(-10, 10), which leaves out 10.
# Expect: WA
def subsets(nums):
    out = [[]]
    for v in range(-10, 10):
        if v in nums:
            out += [s + [v] for s in out]
    return out

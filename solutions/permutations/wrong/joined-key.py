# Removes repeats by a key of joined digits, so [1,0,10] and [10,1,0] look the same.
# Expect: WA
def permute(nums):
    found = {}
    def go(cur, rest):
        if not rest:
            found["".join(map(str, cur))] = cur
        for i, x in enumerate(rest):
            go(cur + [x], rest[:i] + rest[i + 1:])
    go([], nums)
    return list(found.values())

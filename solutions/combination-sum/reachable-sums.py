# Backtracking with a perfect pruning: a table says beforehand which branches hold an answer.
#
# A branch is described by the first candidate that it may use, and the sum that it still needs. Plain backtracking
# meets the same hopeless pair again and again, by different routes. The table settles each pair once.
#
# Time: O(C T) for C candidates and the target T; then O(C) for each number in the result.
# Space: O(C T), beside the result.
# Expect: AC at level 2


def reachable_sums(candidates: list[int], target: int) -> list[set[int]]:
    """Entry i holds the sums, up to the target, that the candidates from index i on can make."""
    reachable = [{0} for _ in range(len(candidates) + 1)]  # Taking nothing makes 0.
    for i in reversed(range(len(candidates))):
        for total in range(1, target + 1):
            # Either do without candidate i; or use it once, and make the rest with it still allowed.
            # Both questions are settled already: one is about a later index, and the other about a smaller sum.
            if total in reachable[i + 1] or total - candidates[i] in reachable[i]:
                reachable[i].add(total)
    return reachable


def combinationSum(candidates: list[int], target: int) -> list[list[int]]:
    reachable = reachable_sums(candidates, target)
    found: list[list[int]] = []
    chosen: list[int] = []

    def extend(first: int, needed: int) -> None:
        if needed == 0:
            found.append(chosen.copy())
            return
        for i in range(first, len(candidates)):
            rest = needed - candidates[i]
            if rest in reachable[i]:  # The one new test. Every call now leads to an answer.
                chosen.append(candidates[i])
                extend(i, rest)
                chosen.pop()

    extend(0, target)
    return found

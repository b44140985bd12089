"""Sets a wrong result beside its input, and says what its faults have in common."""
import sys
from itertools import permutations

from problems.common import tools

[nums] = tools.values_in(sys.argv[1])
rows = tools.output_rows(tools.is_numbers)


def pattern(rows: "list[list[int]]") -> str:
    for row in rows:
        if set(row) - set(nums):
            return f"{min(set(row) - set(nums))} is not in nums."
        if len(row) != len(nums):
            return f"{row} has {len(row)} numbers, not {len(nums)}."
        if len(set(row)) < len(row):
            return f"{row} uses a number twice."
    if len(rows) > 1 and all(row == rows[0] for row in rows):
        return "All the rows are equal."
    if len(nums) > 1 and len(rows) == len(nums) ** len(nums):
        return f"There are {len(nums)}^{len(nums)} rows, as many as if each place could take any of the numbers."
    later = [list(order) for order in permutations(sorted(nums)) if list(order) >= nums] if len(nums) < 8 else []
    if rows and rows in (later, later[1:]) and nums != sorted(nums):
        return "These are just the orderings that come after the input in dictionary order. The input is not sorted."
    if rows and rows == later[1:]:
        return "Only the ordering that it starts from is missing."
    return ""


if rows is not None and sys.argv[3] == "wrong":
    print(tools.beside({"nums": nums, "yours": rows}), pattern(rows), sep="\n\n")

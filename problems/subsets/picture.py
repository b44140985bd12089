"""Sets a wrong result beside its input, and says what its faults have in common."""
import sys

from problems.common import tools

[nums] = tools.values_in(sys.argv[1])
rows = tools.output_rows(tools.is_numbers)


def pattern(rows: "list[list[int]]") -> str:
    sets = [frozenset(row) for row in rows]
    for row in rows:
        if set(row) - set(nums):
            return f"{min(set(row) - set(nums))} is not in nums."
        if len(set(row)) < len(row):
            return f"{row} takes a number twice."
    if len(set(sets)) < len(sets):
        is_reordered = len({tuple(row) for row in rows}) > len(set(sets))
        return "A subset comes in several orders." if is_reordered else ""
    unused = [number for number in nums if not any(number in row for row in rows)]
    if unused and len(unused) < len(nums):
        return f"No subset holds nums[{nums.index(unused[0])}], which is {unused[0]}."
    if len(rows) == 2 ** len(nums) - 1 and (frozenset() not in sets or frozenset(nums) not in sets):
        return "Only the " + ("empty" if frozenset() not in sets else "full") + " subset is missing."
    return ""


if rows is not None and sys.argv[3] == "wrong":
    print(tools.beside({"nums": nums, "yours": rows}), pattern(rows), sep="\n\n")

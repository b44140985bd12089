"""Sets a wrong result beside its input, and says what its faults have in common."""
import sys

from problems.common import tools

candidates, target = tools.values_in(sys.argv[1])
rows = tools.output_rows(tools.is_numbers)


def pattern(rows: "list[list[int]]") -> str:
    for row in rows:
        if set(row) - set(candidates):
            return f"{min(set(row) - set(candidates))} is no candidate."
        if sum(row) != target:
            return f"{row} adds up to {sum(row)}, not {target}."
    given = {tuple(sorted(row)) for row in rows}
    if len(given) < len({tuple(row) for row in rows}):
        return "A combination comes in several orders."
    if len(given) < len(rows):
        return "A combination comes more than once."
    answers = {tuple(sorted(row)) for row in tools.values_in(sys.argv[2])[0]}
    if given and given == {row for row in answers if len(set(row)) == len(row)}:
        return "Missing are just those that use a candidate more than once."
    for place, candidate in enumerate(candidates):
        if given and given == {row for row in answers if candidate not in row}:
            return f"Missing are just those with candidates[{place}], which is {candidate}."
    return ""


if rows is not None and sys.argv[3] == "wrong":
    print(tools.beside({"candidates": candidates, "target": target, "yours": rows}), pattern(rows), sep="\n\n")

"""Shows a valid colouring; or, if there is none, a part of the graph that is enough to rule one out."""
import sys

from problems.common import tools

MOST_STEPS = 20000  # A drawing must not keep the verdict waiting.
MOST_EDGES_TO_REDUCE = 50
vertex_count, edges, colour_count = tools.values_in(sys.argv[1])
steps = 0


def colouring_of(edges: "list[list[int]]") -> "dict[int, int] | None":
    """Takes next the vertex that has the fewest colours left. It raises TimeoutError after MOST_STEPS."""
    neighbours: "list[list[int]]" = [[] for _ in range(vertex_count)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    colour_of: "dict[int, int]" = {}
    seen = [[0] * colour_count for _ in range(vertex_count)]  # How many neighbours have each colour.

    def fill(used: int) -> bool:
        global steps
        steps += 1
        if steps > MOST_STEPS:
            raise TimeoutError
        left = [vertex for vertex in range(vertex_count) if vertex not in colour_of]
        if not left:
            return True
        vertex = min(left, key=lambda one: (seen[one].count(0), -len(neighbours[one])))
        for colour in range(min(used + 1, colour_count)):
            if seen[vertex][colour]:
                continue
            colour_of[vertex] = colour
            for other in neighbours[vertex]:
                seen[other][colour] += 1
            if fill(max(used, colour + 1)):
                return True
            for other in neighbours[vertex]:
                seen[other][colour] -= 1
            del colour_of[vertex]
        return False

    return colour_of if fill(0) else None


def needed_edges() -> "list[list[int]]":
    """Drops each edge without which there is still no colouring."""
    needed = list(edges)
    for edge in edges:
        fewer = [other for other in needed if other is not edge]
        if colouring_of(fewer) is None:
            needed = fewer
    return needed


def witness() -> str:
    colour_of = colouring_of(edges)
    if colour_of is not None:
        lines = ["This colouring is valid:"]
        for colour in sorted(set(colour_of.values())):
            vertices = [str(vertex) for vertex in sorted(colour_of) if colour_of[vertex] == colour]
            lines.append(f"    colour {colour + 1}:  vertices {', '.join(vertices)}")
        return "\n".join(lines)
    if len(edges) > MOST_EDGES_TO_REDUCE:
        raise TimeoutError
    names = [f"{a}-{b}" for a, b in needed_edges()]
    heading = f"With m = {colour_count}, even these edges alone have no valid colouring:"
    return heading + "\n" + tools.listing(names, ", ", MOST_EDGES_TO_REDUCE)


print(tools.beside({"v": vertex_count, "edges": edges, "m": colour_count}) + "\n")
try:
    print(witness())
except TimeoutError:
    print("This graph is too hard to show here why the answer is right.")

# DSATUR, Brelaz's rule, within backtracking: colour next the vertex whose neighbours show the most colours.
#
# That number is its saturation, and the most saturated vertex has the fewest choices. Of equals, take the one with
# the most uncoloured neighbours, as its colour tells most about the rest.
#
# Time: exponential at worst, with O(v + edges) a node.
# Space: O(v m + edges).
# Expect: AC at level 2


def graphColoring(v: int, edges: list[list[int]], m: int) -> bool:
    neighbours: list[set[int]] = [set() for _ in range(v)]
    for a, b in edges:
        neighbours[a].add(b)
        neighbours[b].add(a)
    uncoloured = set(range(v))
    forbidden: list[set[int]] = [set() for _ in range(v)]  # For each uncoloured vertex, its neighbours' colours.

    def most_saturated() -> int:
        saturation = max(len(forbidden[vertex]) for vertex in uncoloured)
        equals = [vertex for vertex in uncoloured if len(forbidden[vertex]) == saturation]
        return max(equals, key=lambda vertex: len(neighbours[vertex] & uncoloured))

    def colour_the_rest(in_use: int) -> bool:
        """The colours below `in_use` have been given to some vertex."""
        if not uncoloured:
            return True
        vertex = most_saturated()
        uncoloured.remove(vertex)
        # Unused colours differ only in name. If one of them fails, so do the others: so try only one.
        for colour in range(min(m, in_use + 1)):
            if colour in forbidden[vertex]:
                continue
            # Note which neighbours lose this colour only now. The undo must not give it back to the others.
            affected = [other for other in neighbours[vertex] & uncoloured if colour not in forbidden[other]]
            for other in affected:
                forbidden[other].add(colour)
            if colour_the_rest(max(in_use, colour + 1)):
                return True
            for other in affected:
                forbidden[other].remove(colour)
        uncoloured.add(vertex)
        return False

    return colour_the_rest(0)

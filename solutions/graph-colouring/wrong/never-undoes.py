# A vertex keeps its colour after the search has stepped back, and so still rules that colour out for its neighbours.
# Expect: WA
def graphColoring(v, edges, m):
    colour_of = {}

    def colour_from(vertex):
        if vertex == v:
            return True
        neighbours = [a + b - vertex for a, b in edges if vertex in (a, b)]
        for colour in range(m):
            if all(colour_of.get(other) != colour for other in neighbours):
                colour_of[vertex] = colour
                if colour_from(vertex + 1):
                    return True
        return False

    return colour_from(0)

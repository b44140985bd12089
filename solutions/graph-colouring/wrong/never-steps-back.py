# It colours the most constrained vertex first and never takes a choice back.
# Expect: WA
def graphColoring(v, edges, m):
    adj = [[] for _ in range(v)]
    for a, b in edges:
        adj[a].append(b)
        adj[b].append(a)
    colour = [-1] * v
    for _ in range(v):
        def seen(u):
            return {colour[w] for w in adj[u]} - {-1}
        u = max((u for u in range(v) if colour[u] < 0),
                key=lambda u: (len(seen(u)), len(adj[u])))
        free = [c for c in range(m) if c not in seen(u)]
        if not free:
            return False
        colour[u] = free[0]
    return True

# It weights the Manhattan distance by one and a half for speed, so the first route found may not be shortest.
# Expect: WA
import heapq


def slidingPuzzle(board):
    h, w = len(board), len(board[0])
    start = tuple(t for row in board for t in row)
    goal = tuple(range(1, h * w)) + (0,)
    tiles = [t for t in start if t]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1:])
    if w == 3 and inversions % 2:
        return -1

    def guess(s):
        return sum(abs(i // w - (t - 1) // w) + abs(i % w - (t - 1) % w)
                   for i, t in enumerate(s) if t)

    best = {start: 0}
    heap = [(guess(start), 0, start)]
    while heap:
        _, moves, s = heapq.heappop(heap)
        if s == goal:
            return moves
        z = s.index(0)
        r, c = divmod(z, w)
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w:
                t = list(s)
                t[z], t[y * w + x] = t[y * w + x], 0
                t = tuple(t)
                if t not in best or moves + 1 < best[t]:
                    best[t] = moves + 1
                    heapq.heappush(heap, (moves + 1 + 1.5 * guess(t), moves + 1, t))
    return -1

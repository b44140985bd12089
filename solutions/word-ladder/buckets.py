# Breadth-first search with an index: neighbours are the words that share a pattern, such as "c*ld".
#
# Time: O(W L^2) for W words of L letters, as each word has L patterns of L letters.
# Space: O(W L^2).
# Expect: AC at level 2
from collections import defaultdict, deque


def patterns_of(word: str) -> list[str]:
    """For "cold", these are "*old", "c*ld", "co*d" and "col*"."""
    return [word[:i] + "*" + word[i + 1:] for i in range(len(word))]


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    # File each word under each of its patterns. The words in one bucket differ only at the star.
    buckets: defaultdict[str, list[str]] = defaultdict(list)
    for word in wordList:
        for pattern in patterns_of(word):
            buckets[pattern].append(word)

    # The search is that of bfs.py. Only the way to the neighbours is new.
    seen = {beginWord}
    waiting = deque([(beginWord, 1)])  # A word, and the length of the ladder that ends with it.
    while waiting:
        word, length = waiting.popleft()
        if word == endWord:
            return length
        for pattern in patterns_of(word):
            for other in buckets[pattern]:  # At most 26 words, however long the list is.
                if other not in seen:
                    seen.add(other)
                    waiting.append((other, length + 1))
    return 0

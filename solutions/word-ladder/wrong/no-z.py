# It uses a range of letters that leaves out z.
# Expect: WA
from collections import deque


def ladderLength(beginWord, endWord, wordList):
    words = set(wordList)
    if endWord not in words:
        return 0
    words.discard(beginWord)
    queue = deque([(beginWord, 1)])
    while queue:
        word, length = queue.popleft()
        if word == endWord:
            return length
        for i in range(len(word)):
            for ch in map(chr, range(ord("a"), ord("z"))):
                new = word[:i] + ch + word[i + 1:]
                if new in words:
                    words.remove(new)
                    queue.append((new, length + 1))
    return 0

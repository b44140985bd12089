# It answers 2 for words one letter apart before checking that the last word is in the list.
# Expect: WA
from collections import deque


def ladderLength(beginWord, endWord, wordList):
    if sum(a != b for a, b in zip(beginWord, endWord)) == 1:
        return 2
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
            for ch in "abcdefghijklmnopqrstuvwxyz":
                new = word[:i] + ch + word[i + 1:]
                if new in words:
                    words.remove(new)
                    queue.append((new, length + 1))
    return 0

# Answers 0 when the list holds only the two ends, though they may be neighbours.
# Expect: WA
def ladderLength(beginWord, endWord, wordList):
    if wordList == [beginWord, endWord]:
        return 0
    unseen = set(wordList) - {beginWord}
    layer = {beginWord}
    length = 1
    while layer and endWord not in layer:
        layer = {word for word in unseen if any(sum(a != b for a, b in zip(word, old)) == 1 for old in layer)}
        unseen -= layer
        length += 1
    return length if layer else 0

"""Shows a shortest ladder; or, if there is none, the words that can be reached."""
import sys
from collections import defaultdict, deque

from problems.common import tools

MOST_SHOWN = 30
begin, end, words = tools.values_in(sys.argv[1])


def patterns(word: str) -> "list[str]":
    return [word[:place] + "*" + word[place + 1:] for place in range(len(word))]


def search() -> "dict[str, str | None]":
    """For each word that can be reached, the word before it on a shortest ladder."""
    filed = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            filed[pattern].append(word)
    previous: "dict[str, str | None]" = {begin: None}
    waiting = deque([begin])
    while waiting and end not in previous:
        word = waiting.popleft()
        for pattern in patterns(word):
            for neighbour in filed.pop(pattern, []):
                if neighbour not in previous:
                    previous[neighbour] = word
                    waiting.append(neighbour)
    return previous


def ladder_to(word: "str | None", previous: "dict[str, str | None]") -> "list[str]":
    ladder = []
    while word is not None:
        ladder.append(word)
        word = previous[word]
    return ladder[::-1]


previous = search()
print(tools.beside({"beginWord": begin, "endWord": end, "wordList": words}) + "\n")
if end in previous:
    ladder = ladder_to(end, previous)
    print(f"A shortest ladder has {len(ladder)} words:\n" + tools.listing(ladder, " > ", MOST_SHOWN))
elif end not in words:
    print(f"There is no ladder, because {end} is not in wordList.")
else:
    print(f"There is no ladder. These are all the words that can be reached, and {end} is not among them:")
    print(tools.listing(list(previous), ", ", MOST_SHOWN))

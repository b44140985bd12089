"""generator SIZE SEED [SHAPE]: a list of SIZE words, most of which grew from another by one change.

typical  The end word is the furthest of some. With a seed of 1, 5, 9... it is cut off from the others, and with one of
         2, 10, 18... it is not in the list. With an odd seed the begin word is in the list.
any-two  Words of any length, from any letters. Any two of them are the ends, and each may be left out of the list.
chain    Each word is one change from the one before it and from no earlier one, so the ladder takes them all.
"""
import string

from problems.common import tools

size, seed, rng = tools.size_and_random()


def changed(word: str, letters: "list[str]") -> str:
    place = rng.randrange(len(word))
    return word[:place] + rng.choice(letters) + word[place + 1:]


def grown(count: int, length: int, letters: "list[str]") -> "dict[str, int]":
    """Words in the order in which they grew, each with its number of changes from the first."""
    words = ["".join(rng.choices(letters, k=length))]
    depth = {words[0]: 0}
    while len(words) < count:
        # Recent words are the likelier parents, which makes for long ladders.
        parent = words[-1 - int(len(words) * rng.random() ** 4)]
        word = changed(parent, letters)
        if word not in depth:
            depth[word] = depth[parent] + 1
            words.append(word)
    return depth


def typical() -> "tuple[str, str, list[str]]":
    length = 10 if size > 500 else 1 if size <= 2 else rng.randint(3, 4) if size <= 50 else rng.randint(5, 7)
    letters = rng.sample(string.ascii_lowercase, 5 if size <= 500 else 7)
    depth = grown(size + 1, length, letters[1:])
    words = list(depth)
    begin = words[0]
    end = max(words, key=depth.__getitem__)
    words.remove(end)
    if seed % 2 == 0 or size == 1:
        words.remove(begin)
    else:
        words.pop()
    if seed % 4 == 1:
        end = letters[0] * length
    return begin, end, words + [begin if seed % 8 == 2 else end]


def any_two() -> "tuple[str, str, list[str]]":
    length = letter_count = 1
    while letter_count ** length < 2 * size + 4:
        length = rng.randint(1, rng.choice([4, 10]))
        letter_count = rng.randint(2, rng.choice([5, 26]))
    # With words to spare, those that are dropped cut some ladders.
    count = size + 2 + rng.choice([0, rng.randint(0, size // 2)])
    words = list(grown(count, length, rng.sample(string.ascii_lowercase, letter_count)))
    rng.shuffle(words)
    begin, end, *others = words
    listed_ends = [end] * (rng.random() < 0.85) + [begin] * (rng.random() < 0.5)
    return begin, end, (listed_ends + others)[:size]


def chain() -> "tuple[str, str, list[str]]":
    letters = list(string.ascii_lowercase)
    words = ["".join(rng.choices(letters, k=10))]
    owner: "dict[str, str]" = {}  # By each pattern, such as c*ld, the first word that has it.
    while len(words) <= size:
        for place in range(10):
            owner.setdefault(words[-1][:place] + "*" + words[-1][place + 1:], words[-1])
        word = changed(words[-1], letters)
        neighbours = {owner.get(word[:place] + "*" + word[place + 1:], words[-1]) for place in range(10)}
        if word != words[-1] and neighbours == {words[-1]}:
            words.append(word)
    return words[0], words[-1], words[1:]


MAKERS = {"typical": typical, "any-two": any_two, "chain": chain}
begin_word, end_word, word_list = MAKERS[tools.shape("typical", "typical", *["any-two"] * 9, "chain")]()
rng.shuffle(word_list)
tools.write(begin_word, end_word, word_list)

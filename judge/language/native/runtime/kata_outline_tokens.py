"""The tokens of a C or C++ file, and which of them are only layout."""
from __future__ import annotations

from bisect import bisect_left
from typing import Iterator

from kata_outline_clang import Parsed

KINDS = {"IDENTIFIER": "Name", "KEYWORD": "Keyword", "LITERAL": "Text", "COMMENT": "Comment"}
OPENING = ("(", "[", "{")
CLOSING = (")", "]", "}")


class Token:
    def __init__(self, kind: str, begin: int, end: int, source: bytes) -> None:
        self.kind = kind
        self.begin = begin
        self.end = end
        self.text = source[begin:end].replace(b"\\\n", b"").decode(errors="backslashreplace")
        if kind == "Text" and self.text[:1] in ".0123456789":
            self.kind = "Number"
        self.is_layout = kind == "Comment"
        self.is_resolved = False  # Then `declaration` is final, even if there is none.
        self.declaration = -1


class Tokens:
    """`every` has all of them. The methods see only `code`, which has no comments and no directives."""

    def __init__(self, parsed: Parsed, source: bytes) -> None:
        self.every = [Token(KINDS.get(kind, "Symbol"), begin, end, source)
                      for kind, begin, end in parsed.tokens(len(source)) if 0 <= begin < end]
        self.starting_at = {token.begin: token for token in self.every}
        self.code: list[Token] = []
        self.macro_definitions: list[list[Token]] = []
        every_begin = [token.begin for token in self.every]
        for begin, end in parsed.skipped_spans():
            mark_as_directive(self.every[bisect_left(every_begin, begin):bisect_left(every_begin, end)])
        for line in self._logical_lines(source):
            if line[0].text != "#":
                self.code += line
            elif len(line) > 2 and line[1].text == "define":
                self.macro_definitions.append(line)
            else:
                mark_as_directive(line)
        self._begins = [token.begin for token in self.code]
        for line in [self.code] + self.macro_definitions:
            mark_std_as_layout(line)

    def _logical_lines(self, source: bytes) -> Iterator[list[Token]]:
        line: list[Token] = []
        previous_end = 0
        for token in self.every:
            if line and b"\n" in source[previous_end:token.begin].replace(b"\\\n", b""):
                yield line
                line = []
            previous_end = token.end
            if not token.is_layout:
                line.append(token)
        if line:
            yield line

    def between(self, begin: int, end: int) -> list[Token]:
        return self.code[bisect_left(self._begins, begin):bisect_left(self._begins, end)]

    def first_from(self, offset: int) -> Token | None:
        index = bisect_left(self._begins, offset)
        return self.code[index] if index < len(self.code) else None

    def text_from(self, offset: int) -> str:
        token = self.first_from(offset)
        return token.text if token else ""

    def text_before(self, offset: int) -> str:
        index = bisect_left(self._begins, offset)
        return self.code[index - 1].text if index > 0 else ""

    def begin_with_attributes(self, begin: int) -> int:
        """libclang starts a global variable after its `[[attribute]]`."""
        index = bisect_left(self._begins, begin)
        if [token.text for token in self.code[max(index - 2, 0):index]] != ["]", "]"]:
            return begin
        for first in reversed(range(index - 2)):
            if self.code[first].text == self.code[first + 1].text == "[":
                return self.begin_with_attributes(self.code[first].begin)
        return begin

    def end_with_semicolon(self, end: int) -> int:
        following = self.first_from(end)
        if following and following.text == ";" and self.text_before(end) != ";":
            return following.end
        return end

    def head_of(self, begin: int) -> tuple[list[int], int]:
        """Of a statement such as `for (;;)`: the offsets of the semicolons in its brackets, and where they close."""
        index = bisect_left(self._begins, begin) + 1
        if index < len(self.code) and self.code[index].text == "constexpr":
            index += 1
        semicolons: list[int] = []
        depth = 0
        for position in range(index, len(self.code)):
            token = self.code[position]
            depth += (token.text in OPENING) - (token.text in CLOSING)
            if depth <= 0:
                return semicolons, token.begin
            if depth == 1 and token.text == ";":
                semicolons.append(token.begin)
        return semicolons, begin

    def is_one_argument(self, begin: int, end: int) -> bool:
        depth = 0
        for token in self.between(begin, end):
            depth += (token.text in OPENING) - (token.text in CLOSING)
            if depth < 0 or (depth == 0 and token.text == ","):
                return False
        return depth == 0


def mark_as_directive(tokens: list[Token]) -> None:
    for token in tokens:
        token.is_layout = True
        if token.kind != "Comment":
            token.kind = "Directive"


def mark_std_as_layout(tokens: list[Token]) -> None:
    for token, following in zip(tokens, tokens[1:]):
        if token.text == "std" and following.text == "::":
            token.is_layout = following.is_layout = True

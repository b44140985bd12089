"""What the tokens of a file with a syntax error still say. So the modules that it imports are no programs."""
from __future__ import annotations

import tokenize
from typing import Iterator

from kata_syntax import imported_modules, parse


def tokens_of(text: str) -> Iterator[tokenize.TokenInfo]:
    """Indentation is ignored, and after an error the tokenizer starts again on the next line."""
    lines = [line.lstrip() + "\n" for line in reversed(text.split("\n"))]
    while lines:
        try:
            yield from tokenize.generate_tokens(lambda: lines.pop() if lines else "")
        except (tokenize.TokenError, SyntaxError):
            yield tokenize.TokenInfo(tokenize.NEWLINE, "\n", (0, 0), (0, 0), "")


def modules_in(words: list[str]) -> list[str]:
    try:
        return imported_modules(parse(" ".join(words)).body[0])
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def facts_of(text: str) -> list[str]:
    facts = []
    statement: list[str] = []  # The words of the import statement that is being read.
    recent = ["", "", ""]
    for token in tokens_of(text):
        recent = [*recent[1:], token.string]
        if recent == ["`", "`", "`"] and token.start[1] == 2:
            facts.append("fences")
        if recent == ["sys", ".", "path"]:
            facts.append("changes-path")
        if token.string in ('"__main__"', "'__main__'"):
            facts.append("main-guard")

        # After a bracket that was never closed, no line ends with NEWLINE.
        ends_line = token.type == tokenize.NL and statement.count("(") == statement.count(")")
        if token.type == tokenize.NEWLINE or token.string == ";" or ends_line:
            if statement:
                facts += ["import " + module for module in modules_in(statement)]
            statement = []
        elif token.type not in (tokenize.COMMENT, tokenize.NL) and (statement or token.string in ("import", "from")):
            statement.append(token.string)
    return facts

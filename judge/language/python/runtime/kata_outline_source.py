"""A Python file's tree and tokens, with places as offsets in characters. Every version of Python gives the same."""
from __future__ import annotations

import ast
import io
import keyword
import tokenize
from bisect import bisect_left
from itertools import accumulate
from typing import Any, Iterator

# The tree says all that these do. The brackets of a call are the exception.
LAYOUT = {"(", ")", ";"}
FORMATTED = ("JoinedStr", "TemplateStr")
KINDS = {tokenize.NAME: "Name", tokenize.NUMBER: "Number", tokenize.STRING: "Text", tokenize.OP: "Symbol",
         tokenize.COMMENT: "Comment"}


class Token:
    def __init__(self, kind: str, begin: int, end: int, text: str) -> None:
        self.kind = "Keyword" if kind == "Name" and keyword.iskeyword(text) else kind
        self.begin = begin
        self.end = end
        self.text = text
        self.normal_form = "" if kind == "Comment" or text in LAYOUT else text
        self.declaration = -1


def lexed(text: str) -> Iterator[tuple[str, int, int]]:
    """Each token's kind and span. A string with expressions in it is one token, as it was before Python 3.12."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    depth = 0
    begin = 0
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        name = tokenize.tok_name[token.type]
        if depth == 0:
            begin = starts[token.start[0] - 1] + token.start[1]
        depth += name.endswith("STRING_START") - name.endswith("STRING_END")
        kind = "Text" if name.endswith("STRING_END") else KINDS.get(token.type)
        if depth > 0 or not kind or not token.string:
            continue
        # Some versions give a wrong end for a token that has several lines and letters beyond ASCII.
        is_whole = not name.endswith("STRING_END")
        yield kind, begin, begin + len(token.string) if is_whole else starts[token.end[0] - 1] + token.end[1]


def is_expression(text: str) -> bool:
    try:
        ast.parse(f"({text}\n)")
    except SyntaxError:
        return False
    return True


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spans: dict[ast.AST, tuple[int, int]] = {}
        self.tokens: list[Token] = []
        self.tree = self._read(text, 0)
        self.tokens.sort(key=lambda token: token.begin)
        self._code = [token for token in self.tokens if token.kind != "Comment"]
        self._begins = [token.begin for token in self._code]
        for token, following in zip(self._code, self._code[1:]):
            if token.text == "," and following.text in (")", "]", "}"):
                token.normal_form = ""

    def between(self, begin: int, end: int) -> list[Token]:
        """Without comments."""
        return self._code[bisect_left(self._begins, begin):bisect_left(self._begins, end)]

    def tokens_of(self, node: ast.AST) -> list[Token]:
        return self.between(*self.spans[node])

    def first_from(self, offset: int, step: int = 0) -> Token:
        return self._code[bisect_left(self._begins, offset) + step]

    def _read(self, text: str, base: int, is_wrapped: bool = False) -> ast.Module:
        """Of a part that starts at the offset `base`. If it is wrapped, its outer brackets are not the user's."""
        tree = ast.parse(text)
        tokens = [Token(kind, base + begin, base + end, text[begin:end]) for kind, begin, end in lexed(text)]
        tokens = tokens[1:-1] if is_wrapped else tokens
        begins = [token.begin for token in tokens]
        self.tokens += tokens
        for node in self._placed(tree, text, base):
            begin, end = self.spans[node]
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, (str, bytes))
            if is_text or type(node).__name__ in FORMATTED:
                inside = tokens[bisect_left(begins, begin):bisect_left(begins, end)]
                self._read_string(node, [token for token in inside if token.kind == "Text"])
        return tree

    def _placed(self, tree: ast.AST, text: str, base: int) -> list[ast.AST]:
        lines = text.split("\n")
        starts = [0, *accumulate(len(line) + 1 for line in lines)]

        def offset(number: int, column: int) -> int:
            line = lines[number - 1]  # The column counts bytes of UTF-8.
            return base + starts[number - 1] + (column if line.isascii() else len(line.encode()[:column].decode()))

        placed = []
        waiting: list[Any] = [tree]
        while waiting:
            node = waiting.pop()
            if getattr(node, "end_lineno", None):
                self.spans[node] = (offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset))
                placed.append(node)
            if type(node).__name__ not in FORMATTED:
                waiting += ast.iter_child_nodes(node)
        return placed

    def _read_string(self, node: Any, pieces: list[Token]) -> None:
        """The first piece gets the whole value, so that neither quotes nor a break between lines count."""
        for piece in pieces:
            piece.normal_form = ""
        if isinstance(node, ast.Constant):
            pieces[0].normal_form = ascii(node.value)
            return
        pieces[0].normal_form = ascii(template_of(node))
        # Before Python 3.12, the places of the expressions inside are wrong. So they are parsed again.
        node.values = []
        for piece in pieces:
            prefix = piece.text[:piece.text.index(piece.text[-1])].lower()
            if "f" in prefix or "t" in prefix:
                node.values += self._read_fields(piece, is_raw="r" in prefix)

    def _read_fields(self, piece: Token, is_raw: bool) -> list[ast.AST]:
        expressions: list[ast.AST] = []
        whole_end = piece.end
        at = piece.begin
        open_fields = 0
        while at < whole_end:
            if open_fields == 0 and self.text.startswith(("{{", "}}"), at):
                at += 2
            elif not is_raw and self.text.startswith("\\\\", at):
                at += 2
            elif not is_raw and self.text.startswith("\\N{", at):
                at = self.text.index("}", at) + 1
            elif self.text[at] == "{":
                end = self._end_of_expression(at + 1, whole_end)
                wrapped: Any = self._read(f"({self.text[at + 1:end]}\n)", at, is_wrapped=True).body[0]
                begin, stop = self.spans[wrapped.value]
                self.spans[wrapped.value] = (max(begin, at + 1), min(stop, end))
                expressions.append(wrapped.value)
                piece.end = at + 1
                piece = Token("Text", end, whole_end, "")
                self.tokens.append(piece)
                open_fields += 1
                at = end
            else:
                open_fields -= self.text[at] == "}"
                at += 1
        return expressions

    def _end_of_expression(self, begin: int, limit: int) -> int:
        for end in range(begin + 1, limit):
            may_end = self.text[end] in "}!:=" and not self.text.startswith(("!=", "=="), end)
            if may_end and is_expression(self.text[begin:end]):
                return end
        raise SyntaxError("an expression in a string has no end")


def template_of(node: Any) -> str:
    """The text of an f-string, with its expressions left out."""
    if node is None:
        return ""
    return "".join(str(part.value) if isinstance(part, ast.Constant)
                   else f"{{{part.conversion}:{template_of(part.format_spec)}}}" for part in node.values)

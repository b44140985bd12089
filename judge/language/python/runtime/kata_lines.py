"""Which lines and functions of a module count in its coverage and profile.

Type hints do not. Each version of Python compiles them in its own way, and some make functions of them.
"""
from __future__ import annotations

import _ast as ast
import dis
import tokenize
from types import CodeType
from typing import Iterator

from kata_syntax import FUNCTIONS, first_line, is_main_guard, parse, walk


def all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


def is_function(code: CodeType) -> bool:
    """Not a module, a class or a comprehension."""
    return bool(code.co_flags & 1) and (code.co_name[0] != "<" or code.co_name == "<lambda>")


def evaluates_hints(code: CodeType) -> bool:
    """Whether the compiler made it for type hints or type parameters, as far as the code alone tells."""
    is_lazy_value = code.co_varnames[:1] == (".format",)
    return is_lazy_value or code.co_name == "__annotate__" or code.co_name.startswith("<generic parameters")


def span(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def lines_of_hints(nodes: list[ast.AST]) -> set[int]:
    """The later lines of a signature or a type alias, and the lines that only declare a variable's type."""
    hints: set[int] = set()
    starts: set[int] = set()  # Of the statements that do something.
    for node in nodes:
        if not isinstance(node, ast.stmt):
            continue
        if isinstance(node, FUNCTIONS):
            hints.update(range(node.lineno, first_line(node.body[0])))
        elif type(node).__name__ == "TypeAlias":
            hints.update(span(node))
        elif isinstance(node, ast.AnnAssign):
            hints.update(span(node.annotation))
            if node.value is None:
                hints.update(span(node))
                continue
        starts.add(node.lineno)
    return hints - starts


def lines_with_pragma(path: str) -> set[int]:
    """As for coverage.py: each statement with the comment `pragma: no cover`, and the block that it opens."""
    try:
        with open(path, "rb") as file:
            tokens = list(tokenize.tokenize(file.readline))
    except (OSError, SyntaxError, tokenize.TokenError):
        return set()
    excluded: set[int] = set()
    depth = 0
    marked_depth = None  # Of the statement whose block is being left out.
    first = 0  # The line on which the present statement starts.
    is_marked = False
    for token in tokens:
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.COMMENT:
            is_marked = is_marked or (first > 0 and "pragma:nocover" in token.string.lower().replace(" ", ""))
        elif token.type == tokenize.NEWLINE:
            if marked_depth is not None and depth <= marked_depth:
                marked_depth = None
            if is_marked and marked_depth is None:
                marked_depth = depth
            if marked_depth is not None:
                excluded.update(range(first, token.end[0] + 1))
            first, is_marked = 0, False
        elif token.type not in (tokenize.NL, tokenize.ENCODING):
            first = first or token.start[0]
    return excluded


def lines_under_main_guard(nodes: list[ast.AST]) -> set[int]:
    return {line for node in nodes if isinstance(node, ast.If) and is_main_guard(node) for line in span(node)}


def lines_in(code: CodeType) -> set[int]:
    return {line for _, line in dis.findlinestarts(code) if line}


def nodes_in(path: str) -> list[ast.AST]:
    try:
        with open(path, "rb") as file:
            return walk(parse(file.read()))
    except (OSError, SyntaxError, RecursionError):
        return []  # The program gave this name to code of its own making, or is too deep in its recursion.


class CountedModule:
    def __init__(self, module: CodeType, is_main: bool) -> None:
        self.code = module  # It keeps the ids of its functions from being used again.
        self.path = module.co_filename
        nodes = nodes_in(self.path)
        self.hints = lines_of_hints(nodes)
        definitions = [node for node in nodes if isinstance(node, FUNCTIONS)]
        written = {(node.name, line) for node in definitions for line in (first_line(node), node.lineno)}
        self.functions: list[CodeType] = []
        self.lines: set[int] = set()
        for code in all_code(module):
            if is_function(code):
                is_written = code.co_name == "<lambda>" or (code.co_name, code.co_firstlineno) in written
                if nodes and not is_written:
                    continue
                self.functions.append(code)
            self.lines |= self.lines_of(code)
        # These are not missed. If one does run, it is still counted.
        self.lines -= lines_with_pragma(self.path)
        if not is_main:
            self.lines -= lines_under_main_guard(nodes)

    def lines_of(self, code: CodeType) -> set[int]:
        lines = lines_in(code)
        if code.co_name[0] != "<":
            lines.discard(code.co_firstlineno)  # Whoever defines the function runs that line.
        return lines - self.hints

    def skipped_lines(self, code: CodeType) -> set[int]:
        """Those of its type hints; and the first line of a class, to which its body returns for its hints."""
        is_class = not is_function(code) and code.co_name[0] != "<"
        return (lines_in(code) & self.hints) | ({code.co_firstlineno} if is_class else set())

    def last_line(self, function: CodeType) -> int:
        return max(max({code.co_firstlineno} | self.lines_of(code)) for code in all_code(function))

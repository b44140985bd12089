"""Which lines and functions of a module count in its coverage and profile.

Type hints do not. Each version of Python compiles them in its own way, and some make functions of them.
"""
from __future__ import annotations

import _ast as ast
import dis
import sys
from types import CodeType
from typing import Iterator

from kata_syntax import FUNCTIONS, first_line, parse, walk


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


class CountedModule:
    def __init__(self, module: CodeType) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 20000))  # As in the survey.
        with open(module.co_filename, "rb") as file:
            nodes = walk(parse(file.read()))
        self.hints = lines_of_hints(nodes)
        written = {(node.name, first_line(node)) for node in nodes if isinstance(node, FUNCTIONS)}
        self.functions: list[CodeType] = []
        self.lines: set[int] = set()
        for code in all_code(module):
            if is_function(code):
                if code.co_name != "<lambda>" and (code.co_name, code.co_firstlineno) not in written:
                    continue
                self.functions.append(code)
            self.lines |= self.lines_of(code)

    def lines_of(self, code: CodeType) -> set[int]:
        lines = {line for _, line in dis.findlinestarts(code) if line}
        if code.co_name[0] != "<":
            lines.discard(code.co_firstlineno)  # Whoever defines the function runs that line.
        return lines - self.hints

    def last_line(self, function: CodeType) -> int:
        return max(max({code.co_firstlineno} | self.lines_of(code)) for code in all_code(function))

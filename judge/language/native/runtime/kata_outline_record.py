"""Writes the outline of a C or C++ file in the format that model/outline_record.cpp describes."""
from __future__ import annotations

import os
from typing import Any

import kata_outline_clang as clang
from kata_outline_clang import Parsed, kind_of
from kata_outline_layouts import layout_of
from kata_outline_names import Names
from kata_outline_nodes import Node
from kata_outline_tokens import Token, Tokens
from kata_outline_tree import TreeBuilder
from kata_outline_types import OutlineType, declared_type, outline_type

SOLUTION = "Solution"


def line_of(*fields: object) -> str:
    return "\t".join(str(field).replace("\t", "\\t").replace("\n", "\\n") for field in fields)


def qualifiers_without_class(tokens: Tokens, errors: list[tuple[int, str]]) -> list[tuple[Token, Token]]:
    """The judge declares the class for a file that defines `Solution::f` and no Solution. Gives each such
    qualifier's first token, and the name after it."""
    failed = {offset for offset, message in errors if message == f"use of undeclared identifier '{SOLUTION}'"}
    code = tokens.code
    return [(first, name) for first, colons, name in zip(code, code[1:], code[2:])
            if first.begin in failed and colons.text == "::"]


def record_of(name: str, arguments: list[str], own_files: set[str]) -> list[str]:
    with open(name, "rb") as file:
        source = file.read()
    parsed = Parsed(name, arguments)
    tokens = Tokens(parsed, source)
    qualifiers = qualifiers_without_class(tokens, parsed.errors())
    if qualifiers:
        blanked = bytearray(source)
        for first, function in qualifiers:
            blanked[first.begin:function.begin] = b" " * (function.begin - first.begin)
        parsed = Parsed(name, arguments, bytes(blanked))
    elements = parsed.elements(parsed.unit.cursor)
    names = Names(parsed, tokens, own_files)
    names.resolve(elements, len(source))
    writer = TreeWriter(parsed, tokens, names, {function.begin for _, function in qualifiers})
    writer.write(TreeBuilder(parsed, tokens, names, elements).file(len(source)), parent=-1, is_in_template=False)

    lines = []
    for one in names.declarations:
        lines.append(line_of("declaration", one.kind, one.name, *one.span, *one.scope, *one.type, " ".join(one.flags)))
        if one.layout:
            lines.append(line_of("layout", one.layout))
    for token in tokens.every:
        lines += token_lines(token, is_operator=token.begin in writer.operator_offsets)
    lines += writer.lines
    used = {os.path.normpath(path) for path in parsed.included_files()} & own_files
    lines += [line_of("uses", path) for path in sorted(used - {name})]
    # The judge lets `void main` pass.
    return lines + [line_of("error", max(offset, 0), message) for offset, message in parsed.errors()
                    if message != "'main' must return 'int'"]


def token_lines(token: Token, is_operator: bool) -> list[str]:
    normal_form = "" if token.is_layout else token.text
    if normal_form == ">>" and token.end - token.begin == 2 and not is_operator:
        # It closes two templates, as `> >` does.
        return [line_of("token", "Symbol", begin, begin + 1, -1, ">") for begin in (token.begin, token.begin + 1)]
    return [line_of("token", token.kind, token.begin, token.end, token.declaration, normal_form)]


class TreeWriter:
    def __init__(self, parsed: Parsed, tokens: Tokens, names: Names, solution_members: set[int]) -> None:
        self.lines: list[str] = []
        self.operator_offsets: set[int] = set()
        self._parsed = parsed
        self._tokens = tokens
        self._names = names
        self._solution_members = solution_members
        self._count = 0

    def write(self, node: Node, parent: int, is_in_template: bool) -> None:
        index = self._count
        self._count += 1
        self.lines.append(line_of("node", node.kind, node.role, *node.span, parent, node.declaration, *type_of(node)))
        if node.operator:
            kind, symbol = node.operator
            self.operator_offsets.add(symbol.begin)
            self.lines.append(line_of("operator", kind, symbol.begin, symbol.end))
        if node.kind in ("Function", "Lambda") and any(child.role == "Body" for child in node.children):
            is_in_template = is_in_template or is_template(node)
            self._write_function(node, is_in_template)
        for child in node.children:
            self.write(child, index, is_in_template)

    def _write_function(self, node: Node, is_in_template: bool) -> None:
        cursor = node.cursor
        begin = self._parsed.offset(cursor.location)
        token = self._tokens.starting_at.get(begin)
        name_span = (token.begin, token.end) if token else (node.begin, node.begin)
        flags = ["template"] if is_in_template else []
        if any(word.text in ("constexpr", "consteval") for word in self._tokens.between(node.begin, begin)):
            flags.append("constexpr")
        if node.kind == "Lambda":
            name, owner, result = node.holder, "", OutlineType()
        else:
            name = cursor.spelling
            owner = SOLUTION if begin in self._solution_members else owner_of(cursor)
            result = declared_type(cursor, cursor.result_type)
            if not clang.is_public(cursor):
                flags.append("private")
        self.lines.append(line_of("function", name, owner, *name_span, *result, " ".join(flags)))
        if node.kind != "Lambda":
            self.lines.append(line_of("result", layout_of(cursor.result_type)))
        for parameter in node.parameters:
            index = self._names.index_of(parameter)
            written = declared_type(parameter, parameter.type)
            self.lines.append(line_of("parameter", parameter.spelling, index, *written))


def type_of(node: Node) -> OutlineType:
    if node.type:
        return node.type
    is_expression = node.cursor is not None and kind_of(node.cursor) in clang.EXPRESSIONS
    return outline_type(node.cursor.type) if is_expression and node.kind != "Lambda" else OutlineType()


def owner_of(function: Any) -> str:
    parent = function.semantic_parent
    return str(parent.spelling) if parent is not None and kind_of(parent) in clang.CLASSES else ""


def is_template(function: Node) -> bool:
    if function.kind == "Lambda":
        return any("type-parameter" in one.type.get_canonical().spelling for one in function.parameters)
    parent = function.cursor.semantic_parent
    is_in_class_template = parent is not None and kind_of(parent) in clang.CLASS_TEMPLATES
    return is_in_class_template or kind_of(function.cursor) == clang.FUNCTION_TEMPLATE

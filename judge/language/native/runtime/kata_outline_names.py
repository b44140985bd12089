"""Which of the user's own declarations each name in a C or C++ file refers to."""
from __future__ import annotations

from typing import Any

import kata_outline_clang as clang
from kata_outline_clang import Element, Parsed, kind_of
from kata_outline_layouts import layout_of
from kata_outline_tokens import Token, Tokens
from kata_outline_types import OutlineType, declared_type, is_reference, without_reference

# The names of a structured binding are unexposed declarations.
KINDS = {clang.VARIABLE: "Variable", clang.UNEXPOSED_DECLARATION: "Variable", clang.PARAMETER: "Parameter",
         clang.FIELD: "Field", clang.MACRO_DEFINITION: "Macro"}
KINDS.update(dict.fromkeys(clang.FUNCTIONS, "Function"))
KINDS.update(dict.fromkeys(clang.TYPES, "Type"))


class Declaration:
    def __init__(self, kind: str, name: str, span: tuple[int, int]) -> None:
        self.kind = kind
        self.name = name
        self.span = span
        self.scope = (0, 0)
        self.type = OutlineType()
        self.layout = ""
        self.flags: list[str] = []
        self.is_member = False


class Names:
    def __init__(self, parsed: Parsed, tokens: Tokens, own_files: set[str]) -> None:
        self.declarations: list[Declaration] = []
        self._parsed = parsed
        self._tokens = tokens
        self._own_files = own_files
        self._by_place: dict[tuple[str, int, str], int] = {}
        self._by_name: dict[str, list[int]] = {}

    def resolve(self, elements: list[Element], size: int) -> None:
        # An instance of a template may be listed before the template, which starts earlier.
        for element in sorted(elements, key=lambda element: element.begin):
            self._visit(element, (0, size))
        for line in self._tokens.macro_definitions:
            self._resolve_macro_parameters(line)
        for line in [self._tokens.code] + self._tokens.macro_definitions:
            for previous, token in zip(line, line[1:]):
                if token.kind == "Name" and not token.is_resolved:
                    self._resolve_by_name(token, is_member=previous.text in (".", "->", "::"))

    def index_of(self, cursor: Any) -> int:
        """Of the declaration that this cursor is. -1 if it is not the user's own."""
        kind = kind_of(cursor)
        if kind == clang.OVERLOADS:
            functions = [one for one in clang.overloads_of(cursor) if kind_of(one) in clang.FUNCTIONS]
            return max((self.index_of(function) for function in functions), default=-1)
        if kind == clang.CONSTRUCTOR:
            return self.index_of(cursor.semantic_parent)
        if kind in clang.USINGS or not (clang.is_declaration(kind) or kind in (clang.MACRO_DEFINITION, clang.LABEL)):
            return -1
        first = cursor.canonical
        file, offset = self._parsed.place(first.location)
        if file not in self._own_files or not first.spelling.isidentifier():
            return -1
        # C declares an unknown function at its first call. No type stands in front of that name.
        is_implicit = kind in clang.FUNCTIONS and self._parsed.place(first.extent.start) in ((file, offset), ("", 0))
        if is_implicit and cursor.get_definition() is None:
            return -1
        key = (file, offset, first.spelling)
        if key not in self._by_place:
            self._by_place[key] = self._add(self._described(first, file, offset))
        return self._by_place[key]

    def _add(self, declaration: Declaration) -> int:
        self._by_name.setdefault(declaration.name, []).append(len(self.declarations))
        self.declarations.append(declaration)
        return len(self.declarations) - 1

    def _described(self, cursor: Any, file: str, offset: int) -> Declaration:
        declaration = Declaration(KINDS.get(kind_of(cursor), "Other"), cursor.spelling, (0, 0))
        if file != self._parsed.name:
            declaration.flags.append("elsewhere")
        elif offset in self._tokens.starting_at:
            declaration.span = (offset, self._tokens.starting_at[offset].end)
        parent = cursor.semantic_parent
        declaration.is_member = parent is not None and kind_of(parent) in clang.CLASSES
        if declaration.kind in ("Variable", "Parameter", "Field"):
            declaration.type = declared_type(cursor, cursor.type)
            declaration.layout = layout_of(cursor.type, declaration.kind == "Parameter")
            if is_reference(cursor.type):
                declaration.flags.append("reference")
            if without_reference(cursor.type).is_const_qualified():
                declaration.flags.append("constant")
        return declaration

    def _visit(self, element: Element, scope: tuple[int, int]) -> None:
        kind = element.kind
        if clang.is_declaration(kind) or kind in (clang.MACRO_DEFINITION, clang.LABEL):
            index = self._link(element.cursor, element.cursor)
            if index >= 0:
                self._set_scope(self.declarations[index], scope)
        elif kind in clang.REFERENCES or kind in (clang.NAME, clang.MEMBER, clang.MACRO_USE):
            referenced = element.cursor.referenced
            if referenced is not None:
                self._link(element.cursor, referenced)
        if kind in clang.SCOPES or kind in clang.CLASSES or kind == clang.NAMESPACE:
            scope = (element.begin, element.end)
        for child in element.children:
            self._visit(child, scope)

    def _link(self, use: Any, declared: Any) -> int:
        index = self.index_of(declared)
        token = self._tokens.starting_at.get(self._parsed.offset(use.location))
        name = self.declarations[index].name if index >= 0 else declared.spelling
        # The token may be a macro that stands for the name, or the call may be one that the compiler added.
        if token and token.kind == "Name" and token.text == name and token.declaration < 0:
            token.declaration = index
            token.is_resolved = True
        return index

    @staticmethod
    def _set_scope(declaration: Declaration, scope: tuple[int, int]) -> None:
        if declaration.scope != (0, 0) or not scope[0] <= declaration.span[0] < scope[1]:
            return
        declaration.scope = scope if declaration.is_member else (min(declaration.span[1], scope[1]), scope[1])

    def _resolve_macro_parameters(self, line: list[Token]) -> None:
        name, rest = line[2], line[3:]
        if not rest or rest[0].text != "(" or rest[0].begin != name.end:
            return
        parameters: dict[str, int] = {}
        is_in_head = True
        for token in rest:
            is_in_head = is_in_head and token.text != ")"
            if is_in_head and token.kind == "Name":
                parameters[token.text] = len(self.declarations)
                self.declarations.append(Declaration("Other", token.text, (token.begin, token.end)))
            if token.text in parameters:
                token.declaration = parameters[token.text]
                token.is_resolved = True

    def _resolve_by_name(self, token: Token, is_member: bool) -> None:
        """For what the compiler leaves open: the body of a macro, a template's members, and code with an error."""
        candidates = self._by_name.get(token.text, [])
        if is_member:
            candidates = [index for index in candidates if self.declarations[index].is_member]
        in_scope = [index for index in candidates
                    if self.declarations[index].scope[0] <= token.begin < self.declarations[index].scope[1]]
        if in_scope:
            token.declaration = in_scope[-1]
        elif candidates:
            token.declaration = candidates[0]

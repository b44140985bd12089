"""From libclang's cursors to the outline's tree, which has only what the user wrote."""
from __future__ import annotations

from typing import Any

import kata_outline_clang as clang
from kata_outline_clang import Element, Parsed
from kata_outline_names import Names
from kata_outline_nodes import Node, Shaper, fit_children
from kata_outline_tokens import Tokens
from kata_outline_types import OutlineType

EXPRESSIONS = {101: "Name", 102: "Member", 103: "Call", 106: "Number", 107: "Number", 109: "Text", 110: "Text",
               111: "Group", 112: "Unary", 113: "Index", 114: "Binary", 115: "Binary", 116: "Conditional",
               119: "List", 123: "Null", 130: "Boolean", 131: "Null", 132: "Name"}
EXPRESSIONS.update(dict.fromkeys((117, 124, 125, 126, 127, 128), "Cast"))
UNEXPOSED, THROW = 100, 133
DEEPEST_REWRITING = 6
STATEMENTS = {202: "Block", 203: "Case", 204: "Case", 205: "If", 206: "Switch", 207: "While", 208: "DoWhile",
              209: "For", 212: "Continue", 213: "Break", 214: "Return", 224: "Try", 225: "ForEach", 230: "Empty",
              231: "Declare", THROW: "Throw"}
VARIABLES = (clang.VARIABLE, clang.FIELD, clang.PARAMETER, clang.UNEXPOSED_DECLARATION)
# The standard headers define these as macros, in C at least.
CONSTANT_MACROS = {"true": "Boolean", "false": "Boolean", "NULL": "Null"}


def rewritten_comparison(element: Element) -> Element | None:
    """C++20 turns `a != b` into `!(a == b)`, and `a < b` into `(a <=> b) < 0`. Gives the call that has a and b."""
    level = element.children
    if element.kind != UNEXPOSED or len(level) != 1 or (level[0].begin, level[0].end) == (element.begin, element.end):
        return None
    for _ in range(DEEPEST_REWRITING):
        for inner in level:
            if inner.kind == clang.CALL and inner.cursor.spelling in ("operator==", "operator<=>"):
                return inner
        level = [child for inner in level for child in inner.children]
    return None


class TreeBuilder:
    def __init__(self, parsed: Parsed, tokens: Tokens, names: Names, elements: list[Element]) -> None:
        self._parsed = parsed
        self._tokens = tokens
        self._names = names
        self._shaper = Shaper(tokens)
        self._elements = elements
        # For each token of a macro's use, the spans of all the uses around it, the outermost first.
        self._macros_at: dict[int, list[tuple[int, int]]] = {}
        for begin, end in sorted((use.begin, use.end) for use in elements if use.kind == clang.MACRO_USE):
            for token in tokens.between(begin, end):
                self._macros_at.setdefault(token.begin, []).append((begin, end))

    def file(self, size: int) -> Node:
        root = Node("File", 0, size, self._members(self._elements))
        fit_children(root)
        return root

    def _convert_all(self, elements: list[Element]) -> list[Node]:
        return [node for element in elements for node in self._convert(element)]

    def _convert(self, element: Element) -> list[Node]:
        """An element that the user did not write gives way to its children."""
        kind = element.kind
        is_code = kind in clang.EXPRESSIONS or kind in clang.STATEMENTS
        if not is_code and not clang.is_declaration(kind):
            return []
        around = [span for span in self._macros_at.get(element.begin, []) if element.end <= span[1]]
        if around and around[-1] == (element.begin, element.end):
            return [self._macro(element)]
        if element.end <= element.begin or (around and not self._is_argument(element, around[-1])):
            return self._convert_all(element.children)
        if kind == clang.LAMBDA:
            return [self._function("Lambda", element)]
        if kind in clang.EXPRESSIONS and kind != THROW:
            return [self._expression(element)]
        return [self._statement(element)] if is_code else self._declaration(element)

    def _is_argument(self, element: Element, macro: tuple[int, int]) -> bool:
        is_inside = macro[0] < element.begin and element.end < macro[1]
        return is_inside and self._tokens.is_one_argument(element.begin, element.end)

    def _macro(self, element: Element) -> Node:
        kind = CONSTANT_MACROS.get(self._tokens.text_from(element.begin), "Macro")
        node = Node(kind, element.begin, element.end, [], element.cursor)
        for child in self._convert_all(element.children):
            node.children += child.children if child.span == node.span else [child]
        name = self._tokens.first_from(element.begin)
        node.declaration = name.declaration if name else -1
        fit_children(node)
        return node

    def _expression(self, element: Element) -> Node:
        comparison = rewritten_comparison(element)
        if comparison:
            element = Element(comparison.cursor, element.begin, element.end, comparison.children)
        kind = EXPRESSIONS.get(element.kind, "OtherExpression")
        node = Node(kind, element.begin, element.end, self._convert_all(element.children), element.cursor)
        if kind == "Member" and not node.children:
            node.kind = "Name"  # Its object is `this`, which is not written.
        for child in node.children:
            if child.span == node.span:
                return child  # The compiler added a conversion or a copy around it.
        if kind in ("Name", "Member"):
            node.declaration = self._declaration_named_in(node)
        self._shaper.shape_expression(node)
        if comparison:
            node.type = OutlineType("bool", "bool")
        return node

    def _declaration_named_in(self, node: Node) -> int:
        if node.kind == "Member":
            tokens = self._tokens.between(node.children[0].end, node.end)
        else:
            tokens = self._tokens.between(self._parsed.offset(node.cursor.location), node.end)
        return next((token.declaration for token in tokens if token.kind == "Name"), -1)

    def _statement(self, element: Element) -> Node:
        kind = STATEMENTS.get(element.kind, "OtherStatement")
        node = Node(kind, element.begin, element.end, self._convert_all(element.children))
        self._shaper.shape_statement(node, holds_statement=element.kind == clang.LABEL)
        return node

    def _members(self, elements: list[Element]) -> list[Node]:
        """Outside a function, libclang has no statement around `int a, b;`. Each variable starts at the type."""
        nodes: list[Node] = []
        class_end = 0  # In `typedef struct {} Name;`, the class comes first, and the name gets what is left.
        for element in elements:
            begin = self._tokens.begin_with_attributes(element.begin)
            if begin < class_end < element.end:
                begin = class_end
            for node in self._convert(element):
                if node.kind == "Class":
                    class_end = node.end
                if node.kind == "OtherStatement":
                    node.begin = max(node.begin, begin)
                if node.kind != "Variable":
                    nodes.append(node)
                    continue
                if not nodes or nodes[-1].kind != "Declare" or nodes[-1].begin != begin:
                    nodes.append(Node("Declare", begin, element.end, []))
                nodes[-1].children.append(node)
                nodes[-1].end = self._tokens.end_with_semicolon(element.end)
        return nodes

    def _declaration(self, element: Element) -> list[Node]:
        kind = element.kind
        is_unnamed = kind == clang.UNEXPOSED_DECLARATION and not element.cursor.spelling  # As `extern "C"` may be.
        if is_unnamed or kind in (clang.LINKAGE, clang.FRIEND):
            return self._members(element.children)
        if kind in VARIABLES:
            return self._variable(element)
        if kind in clang.FUNCTIONS and any(child.kind in (clang.BLOCK, clang.TRY) for child in element.children):
            return [self._function("Function", element)]
        if kind in clang.CLASSES or kind == clang.NAMESPACE:
            node_kind = "Namespace" if kind == clang.NAMESPACE else "Class"
            node = Node(node_kind, element.begin, element.end, self._members(element.children))
        else:
            end = self._tokens.end_with_semicolon(element.end)
            node = Node("OtherStatement", element.begin, end, [])
        if kind in clang.USINGS:
            for token in self._tokens.between(node.begin, node.end):
                token.is_layout = True
        node.declaration = self._names.index_of(element.cursor)
        fit_children(node)
        return [node]

    def _variable(self, element: Element) -> list[Node]:
        begin = self._parsed.offset(element.cursor.location)
        if not element.cursor.spelling or not 0 <= begin < element.end:
            return []
        node = Node("Variable", begin, element.end, self._convert_all(element.children))
        node.declaration = self._names.index_of(element.cursor)
        self._shaper.shape_variable(node)
        for child in node.children:
            if child.kind == "Lambda" and child.role == "Value":
                child.holder = element.cursor.spelling
        return [node]

    def _function(self, kind: str, element: Element) -> Node:
        node = Node(kind, element.begin, element.end, [], element.cursor)
        parameters: list[Any] = []
        for child in element.children:
            parts = self._convert(child)
            node.children += parts
            if child.kind == clang.PARAMETER:
                parameters.append(child.cursor)
            for part in parts:
                if child.kind == clang.PARAMETER:
                    part.role = "Parameter"
                elif child.kind in (clang.BLOCK, clang.TRY):
                    part.role = "Body"
        node.parameters = parameters
        node.declaration = self._names.index_of(element.cursor)
        fit_children(node)
        return node

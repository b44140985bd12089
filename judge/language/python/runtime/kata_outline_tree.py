"""From Python's syntax tree to the outline's."""
from __future__ import annotations

import ast
from typing import Any, Iterator

from kata_outline_names import FUNCTIONS, parameters_of
from kata_outline_source import Source

KINDS = {
    "FunctionDef": "Function", "AsyncFunctionDef": "Function", "ClassDef": "Class", "Lambda": "Lambda",
    "arg": "Variable", "Expr": "Evaluate", "If": "If", "While": "While", "For": "ForEach", "AsyncFor": "ForEach",
    "Match": "Switch", "match_case": "Case", "Return": "Return", "Break": "Break", "Continue": "Continue",
    "Raise": "Throw", "Try": "Try", "TryStar": "Try", "Pass": "Empty", "ExceptHandler": "OtherStatement",
    "Name": "Name", "Attribute": "Member", "UnaryOp": "Unary", "BinOp": "Binary", "BoolOp": "Binary",
    "Compare": "Binary", "Assign": "Assign", "AugAssign": "Assign", "AnnAssign": "Assign", "NamedExpr": "Assign",
    "IfExp": "Conditional", "Call": "Call", "Subscript": "Index", "List": "List", "Tuple": "List", "Set": "List",
    "Dict": "List",
}
CONSTANTS = {bool: "Boolean", int: "Number", float: "Number", complex: "Number", str: "Text", bytes: "Text",
             type(None): "Null"}
# By the kind of the parent, and the field that holds the child.
ROLES = {
    "If": {"test": "Condition", "body": "Body", "orelse": "Otherwise"},
    "While": {"test": "Condition", "body": "Body", "orelse": "Otherwise"},
    "ForEach": {"target": "Target", "iter": "Value", "body": "Body", "orelse": "Otherwise"},
    "Conditional": {"test": "Condition", "body": "Value", "orelse": "Otherwise"},
    "Switch": {"subject": "Condition"},
    "Case": {"pattern": "Value", "guard": "Condition", "body": "Body"},
    "Return": {"value": "Value"},
    "Throw": {"exc": "Value"},
    "Try": {"body": "Body", "orelse": "Otherwise"},
    "OtherStatement": {"test": "Condition", "body": "Body"},
    "Function": {"body": "Body"},
    "Lambda": {"body": "Body"},
    "Member": {"value": "Object"},
    "Index": {"value": "Object", "slice": "Argument"},
    "Call": {"func": "Callee", "args": "Argument", "keywords": "Argument"},
    "Assign": {"target": "Target", "targets": "Target", "value": "Value"},
}
OPERATORS = {
    "Add": "Add", "Sub": "Subtract", "Mult": "Multiply", "Div": "Divide", "FloorDiv": "FloorDivide",
    "Mod": "Remainder", "Pow": "Power", "LShift": "ShiftLeft", "RShift": "ShiftRight", "BitAnd": "BitAnd",
    "BitOr": "BitOr", "BitXor": "BitXor", "Invert": "BitNot", "And": "And", "Or": "Or", "Not": "Not", "Eq": "Equal",
    "NotEq": "NotEqual", "Lt": "Less", "LtE": "LessOrEqual", "Gt": "Greater", "GtE": "GreaterOrEqual", "Is": "Is",
    "IsNot": "IsNot", "In": "In", "NotIn": "NotIn", "UAdd": "Plus", "USub": "Negate", "NoneType": "Assign",
}
# Only some versions of Python give these a place, so none gets a node.
UNPLACED = ("keyword", "alias", "Slice", "ExtSlice", "Index")


class Node:
    def __init__(self, kind: str, span: tuple[int, int], children: list[Node], origin: Any = None) -> None:
        self.kind = kind
        self.role = "None"
        self.begin, self.end = span
        self.children = sorted(children, key=lambda child: child.begin)
        self.origin = origin
        self.operators: list[tuple[str, int, int]] = []


def kind_of(origin: ast.AST) -> str:
    if isinstance(origin, ast.Constant):
        return CONSTANTS.get(type(origin.value), "OtherExpression")
    return KINDS.get(type(origin).__name__, "OtherStatement" if isinstance(origin, ast.stmt) else "OtherExpression")


def is_unplaced(origin: ast.AST) -> bool:
    has_slice = isinstance(origin, ast.Tuple) and any(isinstance(item, ast.Slice) for item in origin.elts)
    return has_slice or type(origin).__name__ in UNPLACED


class TreeBuilder:
    def __init__(self, source: Source) -> None:
        self._source = source

    def file(self) -> Node:
        return Node("File", (0, len(self._source.text)), list(self._children(self._source.tree, "File")))

    def _children(self, origin: Any, kind: str) -> Iterator[Node]:
        for field, value in ast.iter_fields(origin):
            items = [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, ast.AST)]
            nodes = [node for item in items for node in self._convert(item)]
            if items and isinstance(items[0], ast.stmt) and kind not in ("File", "Class"):
                nodes = [Node("Block", (nodes[0].begin, nodes[-1].end), nodes)]
            for node in nodes:
                node.role = ROLES.get(kind, {}).get(field, "None")
                if isinstance(origin, FUNCTIONS) and node.origin in parameters_of(origin):
                    node.role = "Parameter"
                yield node

    def _convert(self, origin: Any) -> list[Node]:
        kind = kind_of(origin)
        children = list(self._children(origin, kind))
        if kind == "Case":
            keyword = self._source.first_from(children[0].begin, step=-1)
            return [Node(kind, (keyword.begin, children[-1].end), children)]
        if origin not in self._source.spans or is_unplaced(origin):
            return children
        node = Node(kind, self._source.spans[origin], children, origin)
        if getattr(origin, "decorator_list", None):
            node.begin = self._at_sign_before(node.children[0].begin)
        if kind in ("Unary", "Binary", "Assign"):
            self._find_operators(node)
        if kind == "Call" or (kind == "List" and not children):
            self._keep_brackets(children[0].end if children else node.begin, node.end)
        if isinstance(origin, ast.AnnAssign) and origin.value is None:
            node.kind = "Declare"
        elif kind == "Assign" and isinstance(origin, ast.stmt):
            node = Node("Evaluate", (node.begin, node.end), [node])
        return [node]

    def _keep_brackets(self, begin: int, end: int) -> None:
        tokens = self._source.between(begin, end)
        opening = next(token for token in tokens if token.text != ")")
        for token in (opening, tokens[-1]):
            token.normal_form = token.text

    def _at_sign_before(self, offset: int) -> int:
        token = self._source.first_from(offset, step=-1)
        return token.begin if token.text == "@" else self._at_sign_before(token.begin)

    def _find_operators(self, node: Node) -> None:
        origin = node.origin
        children = node.children
        gaps = [(left.end, right.begin) for left, right in zip(children, children[1:])]
        if node.kind == "Unary":
            gaps = [(node.begin, children[0].begin)]
        if isinstance(origin, ast.AnnAssign):
            gaps = gaps[1:]  # The first holds the colon.
        operators = getattr(origin, "ops", [getattr(origin, "op", None)] * len(gaps))
        for operator, gap in zip(operators, gaps):
            tokens = [token for token in self._source.between(*gap) if token.text not in ("(", ")")]
            node.operators.append((OPERATORS.get(type(operator).__name__, "Other"), tokens[0].begin, tokens[-1].end))

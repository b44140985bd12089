"""The nodes of a C or C++ outline. libclang gives neither operators nor roles, so the tokens around a node do."""
from __future__ import annotations

from typing import Any

from kata_outline_tokens import Token, Tokens
from kata_outline_types import OutlineType

BINARY = {"+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide", "%": "Remainder", "<<": "ShiftLeft",
          ">>": "ShiftRight", "&": "BitAnd", "|": "BitOr", "^": "BitXor", "xor": "BitXor", "&&": "And", "and": "And",
          "||": "Or", "or": "Or", "==": "Equal", "!=": "NotEqual", "<": "Less", "<=": "LessOrEqual", ">": "Greater",
          ">=": "GreaterOrEqual"}
ASSIGNING = {symbol + "=": BINARY[symbol] for symbol in "+ - * / % << >> & | ^".split()}
ASSIGNING["="] = "Assign"
UNARY = {"+": "Plus", "-": "Negate", "!": "Not", "not": "Not", "~": "BitNot", "++": "Increment", "--": "Decrement",
         "&": "AddressOf", "*": "Dereference"}
STATEMENTS = set("Block Declare Evaluate If While DoWhile For ForEach Switch Case Return Break Continue Throw Try "
                 "Empty OtherStatement".split())
HEADED = ("If", "While", "For", "ForEach", "Switch")


class Node:
    def __init__(self, kind: str, begin: int, end: int, children: list[Node], cursor: Any = None) -> None:
        self.kind = kind
        self.role = "None"
        self.begin = begin
        self.end = end
        self.children = children
        self.cursor = cursor  # Of an expression or a function.
        self.declaration = -1
        self.type: OutlineType | None = None  # Where it is not that of the cursor.
        self.operator: tuple[str, Token] | None = None
        self.parameters: list[Any] = []  # Of a function, their cursors.
        self.holder = ""  # Of a lambda, the variable that holds it.

    @property
    def span(self) -> tuple[int, int]:
        return self.begin, self.end


def fit_children(node: Node) -> None:
    """Puts them in order, inside the node and apart. libclang repeats a macro's argument, and a type's definition."""
    kept = []
    free = node.begin
    for child in sorted(node.children, key=lambda child: child.begin):
        if child.kind in STATEMENTS and (child.begin < free or child.end > node.end):
            child.begin = max(child.begin, free)
            child.end = min(child.end, node.end)
            fit_children(child)
        if free <= child.begin < child.end <= node.end:
            kept.append(child)
            free = child.end
    node.children = kept


def reach_past_children(statement: Node) -> None:
    """libclang ends a statement before the semicolon of its last child."""
    statement.end = max([statement.end] + [child.end for child in statement.children if child.kind in STATEMENTS])
    fit_children(statement)


def give_roles(children: list[Node], *roles: str) -> None:
    """The last role goes to all further children."""
    for number, child in enumerate(children):
        child.role = roles[min(number, len(roles) - 1)]


class Shaper:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    def shape_expression(self, node: Node) -> None:
        if node.kind == "Call":
            self._tell_calls_apart(node)
        fit_children(node)
        if node.kind in ("Unary", "Binary"):
            self._find_operator(node)
        elif node.kind == "Call":
            has_callee = bool(node.children) and node.children[0].begin == node.begin
            give_roles(node.children, "Callee" if has_callee else "Argument", "Argument")
        elif node.kind in ("Member", "Index"):
            give_roles(node.children, "Object", "Argument")
        elif node.kind == "Conditional":
            give_roles(node.children, "Condition", "Value", "Otherwise")
        elif node.kind == "Group":
            self._mark_ends_as_layout(node, "(", ")")

    def _tell_calls_apart(self, node: Node) -> None:
        """The use of a class's operator is a call too, and so is a list that makes an object."""
        if self._tokens.text_from(node.begin) == "{" and self._tokens.text_before(node.end) == "}":
            node.kind = "List"
            return
        for child in node.children:
            symbol = self._tokens.starting_at.get(child.begin)
            if child.kind != "Name" or symbol is None or not (symbol.kind == "Symbol" or symbol.text == "not"):
                continue
            if symbol.text == "::":
                continue
            node.children.remove(child)
            if symbol.text in ("[", "]"):
                node.kind = "Index"
            elif symbol.text not in ("(", ")"):
                is_after = symbol.end == node.end
                node.kind = "Unary" if is_after or len(node.children) == 1 else "Binary"
                if is_after:
                    del node.children[1:]  # `i++` is given a 0 that nobody wrote.
            return

    def _find_operator(self, node: Node) -> None:
        children = node.children
        found = []
        if node.kind == "Binary" and len(children) == 2:
            found = self._tokens.between(children[0].end, children[1].begin)
        elif node.kind == "Unary" and len(children) == 1:
            found = self._tokens.between(node.begin, children[0].begin)
            found += self._tokens.between(children[0].end, node.end)
        if len(found) != 1:
            node.kind = "OtherExpression"
            return
        symbol = found[0]
        if node.kind == "Binary" and symbol.text in ASSIGNING:
            node.kind = "Assign"
            give_roles(children, "Target", "Value")
        table = {"Unary": UNARY, "Binary": BINARY, "Assign": ASSIGNING}[node.kind]
        node.operator = (table.get(symbol.text, "Other"), symbol)

    def shape_variable(self, node: Node) -> None:
        written = []
        for child in node.children:
            # The call of a constructor, as in `vector<int> row(n, 0)`, starts at the variable's name.
            written += child.children if child.begin <= node.begin else [child]
        node.children = written
        fit_children(node)
        for child in node.children:
            before = self._tokens.text_before(child.begin)
            if child.kind == "Variable":
                child.role = "Target"
            elif before == "=" or (child.kind == "List" and before not in ("(", ",")):
                child.role = "Value"
            elif before in ("(", "{", ","):
                child.role = "Argument"

    def shape_statement(self, node: Node, holds_statement: bool) -> None:
        reach_past_children(node)
        children = node.children
        if node.kind in HEADED:
            self._shape_headed(node)
        elif node.kind == "Block":
            node.children = [self._as_statement(child) for child in children]
            self._mark_ends_as_layout(node, "{", "}")
        elif node.kind == "DoWhile" and len(children) == 2:
            children[0] = self._as_statement(children[0])
            give_roles(children, "Body", "Condition")
        elif (node.kind == "Case" or holds_statement) and children:
            children[-1] = self._as_statement(children[-1])
            give_roles(children[:-1], "Value")
            give_roles(children[-1:], "Body")
        elif node.kind in ("Return", "Throw"):
            give_roles(children, "Value")
        elif node.kind == "Try":
            give_roles(children, "Body", "None")
        if node.kind in ("DoWhile", "Return", "Break", "Continue") or (node.kind == "OtherStatement" and not children):
            node.end = self._tokens.end_with_semicolon(node.end)
        reach_past_children(node)

    def _shape_headed(self, node: Node) -> None:
        semicolons, closing = self._tokens.head_of(node.begin)
        head = [child for child in node.children if child.begin < closing]
        bodies = [self._as_statement(child) for child in node.children if child.begin >= closing]
        give_roles(bodies, "Body", "Otherwise")
        node.children = head + bodies
        for child in head:
            part = sum(semicolon < child.begin for semicolon in semicolons)
            if node.kind == "For":
                child.role = ("Start", "Condition", "Step")[part] if len(semicolons) == 2 else "None"
            elif part < len(semicolons):
                child.role = "Start"
            elif node.kind == "ForEach":
                child.role = "Target" if child.kind == "Variable" else "Value"
            else:
                child.role = "Condition"
            if child.role == "Target":
                self._trim_loop_variable(child)

    def _trim_loop_variable(self, variable: Node) -> None:
        """It reaches to the colon, where the compiler has put its first value."""
        variable.children = [child for child in variable.children if child.kind == "Variable"]
        written = [token for token in self._tokens.between(variable.begin, variable.end) if token.text != ":"]
        variable.end = written[-1].end if written else variable.end
        fit_children(variable)

    def _as_statement(self, node: Node) -> Node:
        if node.kind == "Throw":
            node.end = self._tokens.end_with_semicolon(node.end)
        if node.kind in STATEMENTS:
            return node
        return Node("Evaluate", node.begin, self._tokens.end_with_semicolon(node.end), [node])

    def _mark_ends_as_layout(self, node: Node, opening: str, closing: str) -> None:
        first = self._tokens.starting_at.get(node.begin)
        last = self._tokens.starting_at.get(node.end - 1)
        if first and last and (first.text, last.text) == (opening, closing):
            first.is_layout = last.is_layout = True

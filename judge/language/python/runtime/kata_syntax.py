"""Small questions about a syntax tree. The survey uses `_ast`, as importing `ast` would double its time."""
from __future__ import annotations

import _ast as ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (*FUNCTIONS, *IMPORTS, ast.ClassDef)


def parse(source: str | bytes) -> ast.Module:
    tree = compile(source, "", "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    return tree


def children(node: ast.AST) -> list[ast.AST]:
    found: list[object] = []
    for field in node._fields:
        value = getattr(node, field, None)
        found += value if isinstance(value, list) else [value]
    return [child for child in found if isinstance(child, ast.AST)]


def walk(node: ast.AST) -> list[ast.AST]:
    """The node and all below it, each before its children."""
    nodes = []
    pending = [node]
    while pending:
        nodes.append(pending.pop())
        pending += reversed(children(nodes[-1]))
    return nodes


def last_name(node: ast.AST) -> str:
    """`b` for both `b` and `a.b`. Empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def names_in(node: ast.AST) -> set[str]:
    return {last_name(inner) for inner in walk(node)} - {""}


def root_name(node: ast.AST) -> str:
    """`a` for `a.b[i].c`. Empty if the expression does not start with a name."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Starred)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def first_line(statement: ast.stmt) -> int:
    """That of its first decorator, if it has any."""
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


def has_call(node: ast.AST) -> bool:
    return any(isinstance(inner, ast.Call) for inner in walk(node))


def is_main_test(node: ast.AST) -> bool:
    """Whether it compares `__name__` with "__main__"."""
    if not isinstance(node, ast.Compare):
        return False
    parts = walk(node)
    has_name = any(last_name(part) == "__name__" for part in parts)
    return has_name and any(isinstance(part, ast.Constant) and part.value == "__main__" for part in parts)


def is_main_guard(statement: ast.stmt) -> bool:
    """Whether it is a plain `if __name__ == "__main__":`, which does nothing when a function is called."""
    if not isinstance(statement, ast.If) or statement.orelse:
        return False
    test = statement.test
    return isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq) and is_main_test(test)


def imported_modules(node: ast.AST) -> list[str]:
    """Such as "a.b" and "..parent.x". `from a import b` gives "a" and "a.b", as b may be a module."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    package = "." * (node.level or 0) + (node.module or "")
    prefix = package + "." if node.module else package
    return [package] + [prefix + alias.name for alias in node.names if alias.name != "*"]


def imports_pytest(statement: ast.stmt) -> bool:
    return "pytest" in imported_modules(statement)

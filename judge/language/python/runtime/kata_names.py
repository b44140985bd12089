"""Which of a module's names a piece of code reads, calls, binds and changes.

An attribute counts as a name with a dot before it: `Solution().solve` reads "Solution" and ".solve".
"""
from __future__ import annotations

import _ast as ast
import builtins

from kata_syntax import FUNCTIONS, IMPORTS, children, root_name, walk

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ASSERT = "assert"  # The statement counts as a call of this name.


def name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def name_bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def in_running_order(node: ast.AST) -> list[ast.AST]:
    """The children that run when the node does. A value comes before the name that it is given."""
    if isinstance(node, FUNCTIONS):
        defaults = [*node.args.defaults, *node.args.kw_defaults]
        return [*node.decorator_list, *filter(None, defaults)]
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.NamedExpr)):
        return children(node)[::-1]
    if isinstance(node, (ast.For, ast.AsyncFor)):
        return [node.iter, node.target, *node.body, *node.orelse]
    return children(node)


def free_names(node: ast.AST) -> set[str]:
    """All that it mentions, at any depth, but for the local variables of the functions and comprehensions in it."""
    mentioned, local, shared = set(), set(), set()
    for inner in walk(node):
        mentioned.add(ASSERT if isinstance(inner, ast.Assert) else name_of(inner))
        if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store):
            local.add(inner.id)
        elif isinstance(inner, ast.arg):
            local.add(inner.arg)
        elif isinstance(inner, (*FUNCTIONS, ast.ClassDef)) and inner is not node:
            local.add(inner.name)
        elif isinstance(inner, ast.Global):
            shared.update(inner.names)
    return (mentioned - local - {""}) | shared


class Effects:
    """What one top-level statement does as it runs. The bodies of the functions that it defines do not run."""

    def __init__(self, statement: ast.stmt) -> None:
        self.statement = statement
        self.reads: set[str] = set()  # Before the statement itself has bound them.
        self.calls: set[str] = set()
        self.passes: set[str] = set()  # To a call, or to a loop. A function that is passed may be called.
        self.binds: set[str] = set()
        self.changes: set[str] = set()  # In place, or possibly so.
        self.visit(statement, set())

    def visit(self, node: ast.AST, local: set[str]) -> None:
        if isinstance(node, ast.Lambda):
            self.reads |= free_names(node) - local - self.binds
            return
        if isinstance(node, COMPREHENSIONS):
            targets = [inner for loop in node.generators for inner in walk(loop.target)]
            local = local | set(map(name_of, targets))
        if isinstance(node, ast.AugAssign):
            self.reads |= {root_name(node.target)} - self.binds - {""}
        outer_binds = set(self.binds) if isinstance(node, ast.ClassDef) else self.binds
        for child in in_running_order(node):
            self.visit(child, local)
        self.binds = outer_binds  # What a class binds is its own.
        self.note(node, local)

    def note(self, node: ast.AST, local: set[str]) -> None:
        if isinstance(node, ast.Name) and node.id not in local:
            if isinstance(node.ctx, ast.Store):
                self.binds.add(node.id)
            elif node.id not in self.binds:
                self.reads.add(node.id)
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            self.changes.add(root_name(node))
        elif isinstance(node, ast.Attribute):
            self.reads.add(name_of(node))
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            self.binds.add(node.name)
        elif isinstance(node, IMPORTS):
            self.binds.update(map(name_bound_by, node.names))
        elif isinstance(node, (ast.For, ast.comprehension)):
            self.passes |= free_names(node.iter) - local
        elif isinstance(node, ast.Assert):
            self.calls.add(ASSERT)
        elif isinstance(node, ast.Raise) and node.exc:
            self.calls.add(name_of(node.exc))
        elif isinstance(node, ast.Call):
            self.note_call(node, local)

    def note_call(self, call: ast.Call, local: set[str]) -> None:
        self.calls |= free_names(call.func) - local
        if isinstance(call.func, ast.Attribute):
            self.changes.add(root_name(call.func))
        is_builtin = hasattr(builtins, name_of(call.func))
        for argument in [*call.args, *(keyword.value for keyword in call.keywords)]:
            self.passes |= free_names(argument) - local
            if not is_builtin:
                self.changes.add(root_name(argument))

"""Which of the user's own declarations each name in a Python file refers to."""
from __future__ import annotations

import ast
import collections
import os
from typing import Any

from kata_outline_source import Source, Token

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# On an object of unknown class, these are taken for the library's, even if the user has a method of that name too.
LIBRARY_MEMBERS = {name for kind in (list, dict, set, str, int, collections.deque, collections.Counter)
                   for name in dir(kind)}


class Declaration:
    def __init__(self, index: int, kind: str, name: str) -> None:
        self.index = index
        self.kind = kind
        self.name = name
        self.span = (0, 0)
        self.scope = (0, 0)
        self.annotation: ast.AST | None = None
        self.is_in_other_file = False
        self.is_module = False
        self.is_from_library = False  # An alias, as in `import numpy as np`.
        self.is_own_object = False  # The `self` of a method.
        self.inner: Scope | None = None  # Of a function or a class.


class Scope:
    def __init__(self, kind: str, parent: Scope | None, span: tuple[int, int]) -> None:
        self.kind = kind  # "file", "class", "function" or "comprehension".
        self.parent = parent
        self.span = span
        self.names: dict[str, Declaration | None] = {}  # None for a name that is imported from a library.
        self.passed_on: dict[str, Scope] = {}  # By `global` and `nonlocal`.

    def find(self, name: str) -> Declaration | None:
        scope: Scope | None = self
        while scope:
            if name in scope.passed_on:
                return scope.passed_on[name].find(name)
            if name in scope.names and (scope is self or scope.kind != "class"):
                return scope.names[name]
            scope = scope.parent
        return None


def parameters_of(function: Any) -> list[ast.arg]:
    arguments = function.args
    every = arguments.posonlyargs + arguments.args + [arguments.vararg] + arguments.kwonlyargs + [arguments.kwarg]
    return [parameter for parameter in every if parameter]


def takes_object(method: Any) -> bool:
    is_static = any(getattr(one, "id", "") == "staticmethod" for one in getattr(method, "decorator_list", []))
    return not is_static and bool(method.args.posonlyargs + method.args.args)


def is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


class Names:
    def __init__(self, source: Source, file: str, own_files: set[str]) -> None:
        self.declarations: list[Declaration] = []
        self.of_node: dict[ast.AST, Declaration | None] = {}
        self.used_files: set[str] = set()
        self._source = source
        self._folder = os.path.dirname(file)
        self._own_files = own_files - {file}
        self._top = Scope("file", None, (0, len(source.text)))
        self._members: dict[str, Declaration] = {}
        self._imported: dict[str, Declaration] = {}
        # These wait until every name is bound.
        self._uses: list[tuple[ast.AST | None, Token, Scope]] = []
        self._attributes: list[ast.Attribute] = []
        self._calls: list[ast.Call] = []
        self._visit_all(source.tree.body, self._top)
        for node, token, scope in self._uses:
            self._link(node, token, scope.find(token.text))
        self._callees = {call.func for call in self._calls}
        self._resolve_attributes()
        for call in self._calls:
            self._resolve_keywords(call)

    def _link(self, node: ast.AST | None, token: Token, declaration: Declaration | None) -> None:
        if node:
            self.of_node[node] = declaration
        if declaration and not is_special(token.text):
            token.declaration = declaration.index

    def _declare(self, kind: str, token: Token) -> Declaration:
        declaration = Declaration(len(self.declarations), kind, token.text)
        declaration.span = (token.begin, token.end)
        self.declarations.append(declaration)
        return declaration

    def _bind(self, kind: str, node: ast.AST | None, token: Token, scope: Scope) -> Declaration | None:
        name = token.text
        self._uses.append((node, token, scope))
        if name in scope.passed_on and scope.passed_on[name] is not self._top:
            return None
        scope = scope.passed_on.get(name, scope)
        if name in scope.names:
            return scope.names[name]
        if scope.kind != "class":
            declaration = self._declare(kind, token)
            declaration.scope = scope.span
        else:
            declaration = self._member("Field" if kind == "Variable" else kind, token)
        scope.names[name] = declaration
        return declaration

    def _member(self, kind: str, token: Token) -> Declaration:
        """An object's class is not known before it runs, so all members of one name are one declaration."""
        if token.text not in self._members:
            self._members[token.text] = self._declare(kind, token)
        return self._members[token.text]

    def _from_other_file(self, token: Token) -> Declaration:
        if token.text not in self._imported:
            declaration = self._imported[token.text] = self._declare("Other", token)
            declaration.span = (0, 0)
            declaration.is_in_other_file = True
        token.declaration = self._imported[token.text].index
        return self._imported[token.text]

    def _visit_all(self, nodes: Any, scope: Scope) -> None:
        for node in nodes:
            if node:
                self._visit(node, scope)

    def _visit(self, node: Any, scope: Scope) -> None:
        if isinstance(node, FUNCTIONS):
            self._visit_function(node, scope)
        elif isinstance(node, ast.ClassDef):
            self._visit_all(node.decorator_list + node.bases + node.keywords, scope)
            self._visit_all(node.body, self._open("class", "Type", node, scope))
        elif isinstance(node, COMPREHENSIONS):
            self._visit_comprehension(node, scope)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            self._visit_import(node, scope)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            for token in self._source.tokens_of(node)[1::2]:
                if scope.parent:
                    scope.passed_on[token.text] = self._top if isinstance(node, ast.Global) else scope.parent
                self._uses.append((None, token, scope))
        elif isinstance(node, ast.NamedExpr):
            self._visit(node.value, scope)
            while scope.kind == "comprehension" and scope.parent:
                scope = scope.parent
            self._visit(node.target, scope)
        else:
            self._visit_all(ast.iter_child_nodes(node), scope)
            self._note(node, scope)

    def _note(self, node: Any, scope: Scope) -> None:
        source = self._source
        if isinstance(node, ast.Name):
            token = source.first_from(source.spans[node][0])
            if isinstance(node.ctx, ast.Load):
                self._uses.append((node, token, scope))
            else:
                self._bind("Variable", node, token, scope)
        elif isinstance(node, ast.Attribute):
            self._attributes.append(node)
        elif isinstance(node, ast.Call):
            self._calls.append(node)
        elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            declaration = scope.find(node.target.id)
            if declaration:
                declaration.annotation = node.annotation
        elif isinstance(node, ast.ExceptHandler) and node.name and node.type:
            head = source.between(source.spans[node.type][1], source.spans[node.body[0]][0])
            self._bind("Variable", None, next(token for token in head if token.kind == "Name"), scope)
        elif type(node).__name__ in ("MatchAs", "MatchStar", "MatchMapping"):
            name = getattr(node, "name", None) or getattr(node, "rest", None)
            for token in [token for token in source.tokens_of(node) if token.text == name][-1:]:
                self._bind("Variable", None, token, scope)

    def name_token(self, definition: ast.AST) -> Token:
        return self._source.first_from(self._source.spans[definition][0],
                                       step=2 if isinstance(definition, ast.AsyncFunctionDef) else 1)

    def _open(self, scope_kind: str, kind: str, definition: Any, scope: Scope) -> Scope:
        spans = self._source.spans
        if isinstance(definition, ast.Lambda):
            return Scope(scope_kind, scope, spans[definition.body])
        inner = Scope(scope_kind, scope, (spans[definition.body[0]][0], spans[definition][1]))
        declaration = self._bind(kind, definition, self.name_token(definition), scope)
        if declaration:
            declaration.inner = inner
        return inner

    def _visit_function(self, node: Any, scope: Scope) -> None:
        parameters = parameters_of(node)
        self._visit_all(getattr(node, "decorator_list", []) + node.args.defaults + node.args.kw_defaults, scope)
        self._visit_all([one.annotation for one in parameters] + [getattr(node, "returns", None)], scope)
        inner = self._open("function", "Function", node, scope)
        for parameter in parameters:
            token = self._source.first_from(self._source.spans[parameter][0])
            declaration = self._bind("Parameter", parameter, token, inner)
            if declaration:
                declaration.annotation = parameter.annotation
                declaration.is_own_object = parameter is parameters[0] and scope.kind == "class" and takes_object(node)
        self._visit_all([node.body] if isinstance(node, ast.Lambda) else node.body, inner)

    def _visit_comprehension(self, node: Any, scope: Scope) -> None:
        inner = Scope("comprehension", scope, self._source.spans[node])
        for generator in node.generators:
            self._visit(generator.iter, scope if generator is node.generators[0] else inner)
            self._visit_all([generator.target] + generator.ifs, inner)
        self._visit_all([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt], inner)

    def _finds_own_module(self, module: str, level: int) -> bool:
        folders = [os.path.join(self._folder, *[".."] * (level - 1))] if level else [self._folder, ""]
        paths = [os.path.normpath(os.path.join(folder, *module.split("."))) for folder in folders]
        found = {path + ending for path in paths for ending in (".py", "/__init__.py")} & self._own_files
        self.used_files |= found
        return bool(found)

    def _visit_import(self, node: Any, scope: Scope) -> None:
        tokens = [token for token in self._source.tokens_of(node) if token.kind == "Name"]
        package = getattr(node, "module", None) or ""
        level = getattr(node, "level", 0)
        is_own_package = isinstance(node, ast.ImportFrom) and self._finds_own_module(package, level)
        package_tokens = [tokens.pop(0) for part in package.split(".") if part]
        for alias in node.names:
            is_own_module = self._finds_own_module(f"{package}.{alias.name}".lstrip("."), level)
            parts = [tokens.pop(0) for part in alias.name.split(".") if part != "*"]
            declaration = None
            if is_own_package or is_own_module:
                for token in package_tokens + parts:
                    self._from_other_file(token)
            if parts and (is_own_package or is_own_module):
                declaration = self._from_other_file(parts[0])
                declaration.is_module = is_own_module
            if alias.asname:
                renamed = self._bind("Other", None, tokens.pop(0), scope)
                if renamed:
                    renamed.is_module = is_own_module
                    renamed.is_from_library = declaration is None
            elif parts:
                scope.passed_on.get(parts[0].text, scope).names.setdefault(parts[0].text, declaration)

    def _resolve_attributes(self) -> None:
        for node in sorted(self._attributes, key=lambda node: isinstance(node.ctx, ast.Load)):
            token = self._source.first_from(self._source.spans[node][1], step=-1)
            holder = self.of_node.get(node.value)
            is_library = holder.is_from_library if holder else isinstance(node.value, ast.Name)
            is_surely_own = holder is not None and (holder.is_own_object or holder.kind == "Type")
            if holder and holder.is_module:
                self._link(node, token, self._from_other_file(token))
            elif is_library or (token.text in LIBRARY_MEMBERS and not is_surely_own and not self._is_field(node)):
                continue
            elif isinstance(node.ctx, ast.Store):
                self._link(node, token, self._member("Field", token))
            else:
                self._link(node, token, self._members.get(token.text))

    def _is_field(self, node: ast.Attribute) -> bool:
        """`node.count` is the user's field of that name, but `row.count(0)` is a list's method."""
        member = self._members.get(node.attr)
        return member is not None and member.kind == "Field" and node not in self._callees

    def _resolve_keywords(self, call: ast.Call) -> None:
        callee = self.of_node.get(call.func)
        scope = callee.inner if callee else None
        initialiser = scope.names.get("__init__") if scope and scope.kind == "class" else None
        scope = initialiser.inner if initialiser else scope
        for argument in call.keywords:
            if argument.arg and scope:
                before = self._source.between(self._source.spans[call.func][1], self._source.spans[argument.value][0])
                token = [token for token in before if token.kind == "Name"][-1]
                declaration = scope.names.get(argument.arg)
                if declaration and declaration.kind != "Variable":
                    token.declaration = declaration.index

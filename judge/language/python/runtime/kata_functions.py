"""Lists a module's functions, and compiles the variants of it in which a declared function may be called."""
from __future__ import annotations

import _ast as ast
from types import CodeType

from kata_syntax import (DEFINITIONS, IMPORTS, first_line, has_call, imports_pytest, is_main_guard, last_name, names_in,
                         walk)

MANY = 99  # Arguments.


def functions_in(statement: ast.stmt, place: str) -> list[tuple[str, str, int, int, int]]:
    """For each: its name, its place, its line, and the fewest and the most arguments that it takes."""
    if isinstance(statement, ast.FunctionDef):
        taken = statement.args
        is_static = any("staticmethod" in names_in(decorator) for decorator in statement.decorator_list)
        count = len(taken.posonlyargs) + len(taken.args)
        if place == "member" and not is_static:
            count -= 1
        fewest = max(0, count - len(taken.defaults))
        most = MANY if taken.vararg else max(0, count)
        return [(statement.name, place, statement.lineno, fewest, most)]
    if isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Lambda, ast.Name)):
        return [(name, place, statement.lineno, 0, MANY) for name in sorted(names_in(statement.targets[0]))]
    if isinstance(statement, ast.ClassDef) and statement.name == "Solution" and place == "free":
        return [function for member in statement.body for function in functions_in(member, "member")]
    return []


def opens_stdin(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or last_name(node.func) != "open" or not node.args:
        return False
    return isinstance(node.args[0], ast.Constant) and node.args[0].value == 0


def start_of_driver(body: list[ast.stmt]) -> int:
    """The first statement that reads stdin, itself or through a function of the module."""
    actions = [index for index, one in enumerate(body) if not isinstance(one, DEFINITIONS) and has_call(one)]
    if not actions:
        return len(body)
    readers = {"input", "raw_input", "stdin", "fileinput"}
    functions = [(one.name, names_in(one)) for one in body if isinstance(one, ast.FunctionDef)]
    for _ in range(3):
        readers |= {name for name, used in functions if used & readers}
    for index in actions:
        if names_in(body[index]) & readers or any(map(opens_stdin, walk(body[index]))):
            return index
    return len(body)


def role_of(body: list[ast.stmt], driver: int) -> str:
    if driver < len(body):
        return "program"
    acts = any(not isinstance(one, (*DEFINITIONS, ast.Assign)) and has_call(one) for one in body)
    return "script" if acts else "module"


def survey(tree: ast.Module, whole: CodeType, declared: set[str]) -> tuple[list[str], list[CodeType]]:
    """The facts, and the code of each variant. `whole` is the code of all of the tree."""
    driver = start_of_driver(tree.body)
    functions = [function for statement in tree.body for function in functions_in(statement, "free")]
    facts = ["role " + role_of(tree.body, driver)]
    facts += ["function %s %s %d %d %d" % function for function in functions]
    entries = {("." if place == "member" else "") + name for name, place, *_ in functions if name in declared}
    if not entries:
        return facts, []

    body = [statement for statement in tree.body if not is_main_guard(statement)]
    below_driver = {statement for statement in tree.body[driver:] if not isinstance(statement, DEFINITIONS)}
    # The last resort runs all that stands above the first statement that reads stdin.
    omissions = [[statement for statement in body if statement in below_driver]]
    if any(not is_plain_definition(statement) for statement in body):
        import kata_trial

        module = kata_trial.Module(body, entries)
        omissions = [module.trial(keeps_quiet_calls=False), module.trial(keeps_quiet_calls=True), *omissions]
        if module.may_affect_function(set().union(*omissions) - set(body).intersection(*omissions)):
            facts.append("variants-may-differ")

    variants = []
    for omitted in dict.fromkeys(tuple(omission) for omission in omissions):
        spans = [f"{first_line(statement)} {statement.end_lineno}" for statement in omitted]
        facts.append(" ".join(["variant", *spans]))
        variants.append(code_without(set(omitted), body, tree, whole))
    return facts, variants


def is_plain_definition(statement: ast.stmt) -> bool:
    """Most files have nothing else, and need no search for a trial."""
    if isinstance(statement, IMPORTS):
        return not imports_pytest(statement)
    if isinstance(statement, ast.ClassDef):
        return all(map(is_plain_definition, statement.body))
    return isinstance(statement, ast.FunctionDef) and not any(map(has_call, statement.decorator_list))


def code_without(omitted: set[ast.stmt], body: list[ast.stmt], tree: ast.Module, whole: CodeType) -> CodeType:
    kept = [statement for statement in body if statement not in omitted]
    if len(kept) == len(tree.body):
        return whole
    code: CodeType = compile(ast.Module(body=kept, type_ignores=[]), "", "exec", dont_inherit=True)
    return code

"""Lists a module's functions, and makes a copy of it without the driver that may have been pasted below them."""
import ast
import marshal
from typing import Iterator, List, Set

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_in(node: ast.AST) -> Set[str]:
    return {str(getattr(inner, "id", None) or getattr(inner, "attr", "")) for inner in ast.walk(node)}


def described(statement: ast.stmt, place: str) -> Iterator[str]:
    """As lines of: name, place, line, the fewest arguments, the most."""
    if isinstance(statement, ast.FunctionDef):
        taken = statement.args
        is_bound = place == "member" and "staticmethod" not in set().union(*map(names_in, statement.decorator_list))
        count = len(taken.posonlyargs) + len(taken.args) - is_bound
        most = 99 if taken.vararg else count
        yield f"{statement.name} {place} {statement.lineno} {count - len(taken.defaults)} {most}"
    elif isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Lambda, ast.Name)):
        yield from (f"{name} {place} {statement.lineno} 0 99" for name in names_in(statement.targets[0]) if name)
    elif isinstance(statement, ast.ClassDef) and statement.name == "Solution" and place == "free":
        for member in statement.body:
            yield from described(member, "member")


def has_call(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Call) for node in ast.walk(statement))


def opens_stdin(call: ast.Call) -> bool:
    return names_in(call.func) == {"open", ""} and [getattr(argument, "value", 1) for argument in call.args[:1]] == [0]


def start_of_driver(body: List[ast.stmt]) -> int:
    """The first statement that reads stdin, itself or through a function of the module."""
    readers = {"input", "raw_input", "stdin", "fileinput"}
    for _ in range(3):
        readers |= {
            getattr(statement, "name")
            for statement in body
            if isinstance(statement, ast.FunctionDef) and names_in(statement) & readers
        }
    for index, statement in enumerate(body):
        calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if calls and not isinstance(statement, DEFINITIONS):
            if names_in(statement) & readers or any(map(opens_stdin, calls)):
                return index
    return len(body)


def survey(name: str) -> None:
    """Writes `functions`, whose first line says whether the module reads stdin, acts or only defines; and its code."""
    with open("source/" + name, "rb") as source:
        tree = ast.parse(source.read(), name)
    start = start_of_driver(tree.body)
    acts = any(not isinstance(statement, (*DEFINITIONS, ast.Assign)) and has_call(statement) for statement in tree.body)
    lines = ["program" if start < len(tree.body) else "script" if acts else "module"]
    lines += [line for statement in tree.body for line in described(statement, "free")]
    tree.body[start:] = [statement for statement in tree.body[start:] if isinstance(statement, DEFINITIONS)]
    with open("functions", "w") as listing, open("functions.code", "wb") as code:
        listing.write("\n".join(lines) + "\n")
        marshal.dump(compile(tree, name, "exec", dont_inherit=True), code)

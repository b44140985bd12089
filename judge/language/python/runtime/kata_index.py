"""Finds the values behind an IndexError, from the frame in which it was raised."""
import ast
from types import FrameType
from typing import Any

# Parts of an expression that can be worked out again without changing anything.
HARMLESS = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Attribute, ast.operator, ast.unaryop,
            ast.expr_context)


def is_harmless(part: ast.AST) -> bool:
    if isinstance(part, ast.Call):
        return getattr(part.func, "id", "") == "len"
    return isinstance(part, HARMLESS) or type(part).__name__ == "Index"


def value_in(frame: FrameType, part: Any) -> Any:
    if type(part).__name__ == "Index":  # Python 3.8 wraps an index in a node of its own.
        part = part.value
    return eval(compile(ast.Expression(part), "", "eval"), frame.f_globals, frame.f_locals)


def bad_index(frame: FrameType, line: int) -> str:
    """Empty unless exactly one subscript on that line is out of range."""
    with open(frame.f_code.co_filename, "rb") as file:
        source = file.read().decode(errors="replace")
    faults = set()
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Subscript) or node.lineno != line:
            continue
        if not all(map(is_harmless, ast.walk(node))):
            continue
        try:
            items = value_in(frame, node.value)
            index = value_in(frame, node.slice)
            if isinstance(items, (list, tuple, str)) and not -len(items) <= index < len(items):
                where = ast.get_source_segment(source, node)
                faults.add(f" (in {where}, the index is {index}, and the size {len(items)})")
        except Exception:
            continue  # An inner subscript is at fault, or this one was never reached.
    return faults.pop() if len(faults) == 1 else ""

"""From libclang's types to the outline's."""
from __future__ import annotations

from typing import Any, NamedTuple

from kata_outline_clang import is_invalid, kind_of

SCALARS = {2: "void", 3: "bool", 4: "char", 13: "char", 8: "int", 9: "int", 16: "int", 17: "int", 18: "long",
           19: "long", 10: "ulong", 11: "ulong", 21: "double", 22: "double", 23: "double"}
INVALID, DEPENDENT, POINTER, RECORD = 0, 26, 101, 105
REFERENCES = {103, 104}
ARRAYS = {112, 114, 115}
STRINGS = {"basic_string", "basic_string_view"}
SEQUENCES = {"vector", "deque", "array", "set"}
DEEPEST_ARRAY = 4


class OutlineType(NamedTuple):
    text: str = ""
    scalar: str = ""  # Empty if no signature can have this type.
    depth: int = 0


def without_reference(clang_type: Any) -> Any:
    canonical = clang_type.get_canonical()
    return canonical.get_pointee() if kind_of(canonical) in REFERENCES else canonical


def is_reference(clang_type: Any) -> bool:
    return kind_of(clang_type.get_canonical()) in REFERENCES


def library_class(canonical: Any) -> str:
    """The name of a class of the standard library, without its arguments; otherwise nothing."""
    if kind_of(canonical) != RECORD:
        return ""
    declaration = canonical.get_declaration()
    return str(declaration.spelling) if declaration.type.spelling.startswith("std::") else ""


def model_of(clang_type: Any) -> tuple[str, int]:
    canonical = without_reference(clang_type)
    kind = kind_of(canonical)
    if kind == POINTER or kind in ARRAYS:
        scalar, depth = model_of(canonical.get_pointee() if kind == POINTER else canonical.element_type)
        return ("string", 0) if (scalar, depth) == ("char", 0) else (scalar, depth + 1)
    name = library_class(canonical)
    if name in SEQUENCES:
        scalar, depth = model_of(canonical.get_template_argument_type(0))
        return scalar, depth + 1
    return ("string" if name in STRINGS else SCALARS.get(kind, "")), 0


KNOWN: dict[str, tuple[str, int]] = {}


def outline_type(clang_type: Any) -> OutlineType:
    if kind_of(clang_type) in (INVALID, DEPENDENT):
        return OutlineType()
    text = clang_type.spelling.replace(" &", "&").replace(" *", "*")
    canonical = clang_type.get_canonical().spelling
    if canonical not in KNOWN:
        KNOWN[canonical] = model_of(clang_type)
    scalar, depth = KNOWN[canonical]
    if depth > DEEPEST_ARRAY or (scalar == "void" and depth > 0):
        return OutlineType(text)
    return OutlineType(text, scalar, depth)


def declared_type(cursor: Any, clang_type: Any) -> OutlineType:
    """Clang puts `int` in place of a type that it could not read, and that must not be passed on."""
    found = outline_type(clang_type)
    return OutlineType() if found.scalar == "int" and is_invalid(cursor) else found

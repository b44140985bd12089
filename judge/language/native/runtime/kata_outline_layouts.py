"""How a variable lies in memory, for a replay of C, which has no templates. recorder_layouts.hpp has the words."""
from __future__ import annotations

from typing import Any

from kata_outline_clang import kind_of
from kata_outline_types import POINTER, RECORD, without_reference

SCALARS = {3: "bool", 4: "char", 13: "char", 106: "int"}
SCALARS.update(dict.fromkeys((5, 8, 9, 10, 11, 12), "unsigned"))
SCALARS.update(dict.fromkeys((14, 16, 17, 18, 19, 20), "int"))
SCALARS.update(dict.fromkeys((21, 22, 23), "real"))
FIXED_ARRAY, OPEN_ARRAY, VARIABLE_ARRAY, DEPENDENT_ARRAY = 112, 114, 115, 116
ARRAYS = (FIXED_ARRAY, OPEN_ARRAY, VARIABLE_ARRAY, DEPENDENT_ARRAY)
UNION = 3
DEEPEST_STRUCT = 4


def layout_of(clang_type: Any, is_parameter: bool = False) -> str:
    canonical = without_reference(clang_type)
    # A parameter that is written as an array is a pointer.
    if is_parameter and kind_of(clang_type.get_canonical()) in ARRAYS:
        return "pointer " + described(canonical.element_type, [])
    return described(canonical, [])


def described(clang_type: Any, around: list[Any]) -> str:
    """`around` holds the declarations of the structs that are being described, the outermost first."""
    canonical = clang_type.get_canonical()
    kind = kind_of(canonical)
    if kind in SCALARS:
        return f"{SCALARS[kind]} {max(canonical.get_size(), 0)}"
    if kind == POINTER:
        return "pointer " + described(canonical.get_pointee(), around)
    if kind in (FIXED_ARRAY, VARIABLE_ARRAY, DEPENDENT_ARRAY):
        item = described(canonical.element_type, around)
        is_fixed = kind == FIXED_ARRAY and not item.startswith("varying")
        return f"array {canonical.element_count} {item}" if is_fixed else "varying " + item
    if kind == RECORD and is_plain_struct(canonical) and len(around) < DEEPEST_STRUCT:
        return described_struct(canonical, around)
    return "opaque"


def is_plain_struct(record: Any) -> bool:
    declaration = record.get_declaration()
    file = declaration.location.file
    is_users = file is not None and not file.name.startswith("/")
    return is_users and kind_of(declaration) != UNION and record.is_pod() and record.get_size() > 0


def described_struct(record: Any, around: list[Any]) -> str:
    declaration = record.get_declaration()
    if declaration in around:
        return f"again {around.index(declaration)}"
    fields = [field for field in record.get_fields() if field.spelling.isidentifier()]
    words = [f"struct {record.get_size()} {len(fields)}"]
    for field in fields:
        layout = "opaque" if field.is_bitfield() else described(field.type, around + [declaration])
        words.append(f"{field.spelling} {field.get_field_offsetof() // 8} {layout}")
    return " ".join(words)

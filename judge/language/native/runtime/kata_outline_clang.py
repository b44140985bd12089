"""What the outline needs of libclang. Kinds are libclang's own numbers, since its binding fails on those it lacks."""
from __future__ import annotations

import ctypes
import os
from typing import Any

from clang import cindex

UNEXPOSED_DECLARATION, ENUM, FIELD, ENUMERATOR, VARIABLE, PARAMETER = 1, 5, 6, 7, 9, 10
NAMESPACE, LINKAGE, CONSTRUCTOR, FUNCTION_TEMPLATE, FRIEND = 22, 23, 24, 30, 603
CLASS_TEMPLATES = {31, 32}
CLASSES = {2, 3, 4} | CLASS_TEMPLATES
FUNCTIONS = {8, 21, CONSTRUCTOR, 25, 26, FUNCTION_TEMPLATE}
TYPES = CLASSES | {ENUM, 20, 27, 29, 36, 601}
USINGS = {34, 35}
REFERENCES = range(40, 51)
NAMESPACE_REFERENCE, OVERLOADS = 46, 49
EXPRESSIONS = range(100, 200)
NAME, MEMBER, CALL, LAMBDA = 101, 102, 103, 144
STATEMENTS = range(200, 350)
LABEL, BLOCK, TRY = 201, 202, 224
# Blocks, if, switch, while, for, catch and the for of a range.
SCOPES = {BLOCK, 205, 206, 207, 209, 223, 225, LAMBDA} | FUNCTIONS
MACRO_DEFINITION, MACRO_USE = 501, 502

# Keep macros; do not instantiate the bodies of templates, which is most of the time; go on after a missing header.
PARSE_OPTIONS = 0x1 | 0x2 | 0x200


def is_declaration(kind: int) -> bool:
    return 1 <= kind < 40 or 600 <= kind < 700


def kind_of(thing: Any) -> int:
    """Of a cursor or a type."""
    return int(thing._kind_id)


class SourceRanges(ctypes.Structure):
    _fields_ = [("count", ctypes.c_uint), ("ranges", ctypes.POINTER(cindex.SourceRange))]


LIBRARY = ctypes.CDLL(cindex.conf.get_filename())


def bound(name: str, result: Any, *parameters: Any) -> Any:
    """A function of libclang that not every version of the binding offers."""
    function = getattr(LIBRARY, name)
    function.restype = result
    function.argtypes = parameters
    return function


POINTER = ctypes.c_void_p
get_file_location = bound("clang_getFileLocation", None, cindex.SourceLocation, POINTER, POINTER, POINTER, POINTER)
get_skipped_ranges = bound("clang_getSkippedRanges", ctypes.POINTER(SourceRanges), POINTER, POINTER)
is_invalid = bound("clang_isInvalidDeclaration", ctypes.c_uint, cindex.Cursor)
count_overloads = bound("clang_getNumOverloadedDecls", ctypes.c_uint, cindex.Cursor)
get_overload = bound("clang_getOverloadedDecl", cindex.Cursor, cindex.Cursor, ctypes.c_uint)
get_access = bound("clang_getCXXAccessSpecifier", ctypes.c_uint, cindex.Cursor)


def is_public(cursor: Any) -> bool:
    protected, private = 2, 3
    return get_access(cursor) not in (protected, private)


def overloads_of(cursor: Any) -> list[Any]:
    overloads = [get_overload(cursor, number) for number in range(count_overloads(cursor))]
    for overload in overloads:
        overload._tu = cursor._tu
    return overloads


class Element:
    """A cursor in the file, with what is asked of every one."""

    def __init__(self, cursor: Any, begin: int, end: int, children: list[Element]) -> None:
        self.cursor = cursor
        self.kind = kind_of(cursor)
        self.begin = begin
        self.end = end
        self.children = children


class Parsed:
    """One file, as libclang has read it. With `text`, that is read in place of the file."""

    def __init__(self, name: str, arguments: list[str], text: bytes | None = None) -> None:
        self.name = os.path.normpath(name)
        path = os.path.join(".", name)
        unsaved = [] if text is None else [(path, text)]
        self.unit = cindex.Index.create(excludeDecls=True).parse(path, arguments, unsaved, PARSE_OPTIONS)
        self.file = self.unit.get_file(path)
        self._file_names: dict[int | None, str] = {None: ""}
        self._file = ctypes.c_void_p()
        self._offset = ctypes.c_uint()

    def place(self, location: Any) -> tuple[str, int]:
        """A file's name and an offset. What a macro's body made stands at the macro's use."""
        get_file_location(location, ctypes.byref(self._file), None, None, ctypes.byref(self._offset))
        key = self._file.value
        if key not in self._file_names:
            file = cindex.File(ctypes.cast(self._file, cindex.c_object_p))
            self._file_names[key] = os.path.normpath(file.name)
        return self._file_names[key], self._offset.value

    def offset(self, location: Any) -> int:
        """-1 outside this file."""
        name, offset = self.place(location)
        return offset if name == self.name else -1

    def span(self, extent: Any) -> tuple[int, int]:
        return self.offset(extent.start), self.offset(extent.end)

    def elements(self, parent: Any) -> list[Element]:
        found = []
        for cursor in parent.get_children():
            begin, end = self.span(cursor.extent)
            if begin >= 0 and end >= 0:
                found.append(Element(cursor, begin, end, self.elements(cursor)))
        return found

    def tokens(self, size: int) -> list[tuple[str, int, int]]:
        ends = [cindex.SourceLocation.from_offset(self.unit, self.file, offset) for offset in (0, size)]
        whole = cindex.SourceRange.from_locations(*ends)
        return [(token.kind.name, *self.span(token.extent)) for token in self.unit.get_tokens(extent=whole)]

    def skipped_spans(self) -> list[tuple[int, int]]:
        skipped = get_skipped_ranges(self.unit.obj, self.file.obj).contents
        return [self.span(skipped.ranges[number]) for number in range(skipped.count)]

    def included_files(self) -> list[str]:
        return sorted({inclusion.include.name for inclusion in self.unit.get_includes()})

    def errors(self) -> list[tuple[int, str]]:
        found = []
        for diagnostic in self.unit.diagnostics:
            if diagnostic.severity < cindex.Diagnostic.Error:
                continue
            try:
                message = diagnostic.spelling
            except UnicodeDecodeError:
                message = "an error whose message is not UTF-8"
            found.append((self.offset(diagnostic.location), message))
        return found

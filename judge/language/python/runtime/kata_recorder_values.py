"""Writes a value in the words of model/trace_record.cpp.

It must not run the user's code, which could change the run. So it reads an object through its built-in base class.
"""
from __future__ import annotations

import marshal
import sys
from collections import Counter, defaultdict, deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any, Iterable

LONGEST_NUMBER_BITS = 1024
LONGEST_DUMP = 100000
SEQUENCES = {list, tuple, set, frozenset, deque}
MAPPINGS = {dict, defaultdict, Counter}
OTHER_CONTAINERS: dict[Any, str] = {
    set: "hashset", frozenset: "hashset", deque: "deque", bytearray: "list", bytes: "list"}
CODE = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)
# The classes of the module `queue`, which keep their items in a member of that name.
QUEUES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}


def is_code(value: object) -> bool:
    """Functions, classes, modules and type hints are not worth showing."""
    kind = type(value)
    return issubclass(kind, CODE) or kind.__module__ in ("typing", "types", "functools", "__future__")


def fields_of(value: object) -> dict[str, object]:
    fields: dict[str, object] = {}
    for kind in type(value).__mro__[:-1]:
        for name, slot in vars(kind).items():
            if type(slot) is MemberDescriptorType and not name.startswith("__"):
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    pass  # It is not set yet.
    try:
        fields.update(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        pass  # It has only slots.
    return fields


def is_flat(items: list[Any]) -> bool:
    """Whether they are all small whole numbers, which is common, and much quicker to write."""
    return set(map(type, items)) == {int} and max(max(items), -min(items)).bit_length() <= LONGEST_NUMBER_BITS


class ValueWriter:
    def __init__(self, folder: str, most_in_container: int, most_in_value: int, deepest: int) -> None:
        self.heaps: dict[int, object] = {}  # The lists that were given to heapq, by their id.
        self._folder = folder
        self._most_in_container = most_in_container
        self._most_in_value = most_in_value
        self._deepest = deepest
        self._items_left = 0
        self._open: list[int] = []  # The ids of the containers around the present item.
        self._known: dict[str, tuple[object, str]] = {}
        self._unmarshalled: set[str] = set()

    def words(self, value: object) -> str:
        self._items_left = self._most_in_value
        self._open.clear()
        return self._write(value)

    def of_variable(self, name: str, value: Any) -> str:
        """Most variables are as they were a step ago. Their bytes from marshal show that sooner than their words."""
        kind = type(value)
        if (kind not in SEQUENCES and kind not in MAPPINGS) or name in self._unmarshalled:
            return self.words(value)
        first = list(islice(value.items() if kind in MAPPINGS else value, self._most_in_container))
        try:
            dump = marshal.dumps(first)
        except ValueError:  # It holds objects.
            self._unmarshalled.add(name)
            return self.words(value)
        if len(dump) > LONGEST_DUMP:
            self._unmarshalled.add(name)
        key = (kind, len(value), len(self.heaps), dump)
        if name not in self._known or self._known[name][0] != key:
            self._known[name] = (key, self.words(value))
        return self._known[name][1]

    def is_users_object(self, value: object) -> bool:
        module = sys.modules.get(type(value).__module__)
        return str(getattr(module, "__file__", "")).startswith(self._folder + "/")

    def _write(self, value: Any) -> str:
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() <= LONGEST_NUMBER_BITS else "?huge"
        if kind is str:
            return self._text(value)
        if kind is bool:
            return "true" if value else "false"
        if value is None:
            return "null"
        if kind is float:
            return repr(value)
        if id(value) in self._open:
            return "?cycle"
        if len(self._open) == self._deepest:
            return "?deep"
        self._open.append(id(value))
        words = self._compound(value, kind)
        self._open.pop()
        return words

    def _compound(self, value: Any, kind: type) -> str:
        if issubclass(kind, list):
            name = "heap" if id(value) in self.heaps else "list"
            return self._items(name, list.__iter__(value), list.__len__(value))
        if issubclass(kind, tuple):
            names = getattr(kind, "_fields", None)
            if type(names) is tuple:
                return self._pairs("record", zip(names, tuple.__iter__(value)), len(names))
            return self._items("tuple", tuple.__iter__(value), tuple.__len__(value))
        if issubclass(kind, dict):
            return self._pairs("map", dict.items(value), dict.__len__(value))
        for base, name in OTHER_CONTAINERS.items():
            if issubclass(kind, base):
                return self._items(name, base.__iter__(value), base.__len__(value))
        if is_code(value):
            return "?function"
        if self.is_users_object(value):
            return self._object(value)
        return self._of_library(value, kind)

    def _object(self, value: object) -> str:
        fields = fields_of(value)
        name_in_enum = fields.get("_name_")
        if isinstance(name_in_enum, str):
            return self._text(name_in_enum)
        return self._pairs("record", fields.items(), len(fields))

    def _of_library(self, value: Any, kind: type) -> str:
        if kind is range:
            size = len(value) if abs(value.stop - value.start) <= sys.maxsize else sys.maxsize
            return self._items("list", value, size)
        if kind.__module__ == "queue" and kind.__name__ in QUEUES:
            name = QUEUES[kind.__name__]
            return self._items(name, reversed(value.queue) if name == "stack" else value.queue, len(value.queue))
        if kind.__module__ == "array" or (kind.__module__ == "numpy" and getattr(value, "ndim", 0) > 0):
            return self._items("list", value, len(value))
        if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            return self._write(value.item())
        return "?object"

    def _text(self, text: str) -> str:
        shown = text[:self._most_in_container]
        words = "x" + shown.encode(errors="replace").hex()
        return words if len(shown) == len(text) else f"{words}:{len(text) - len(shown)}"

    def _items(self, kind: str, items: Iterable[object], size: int) -> str:
        first = list(islice(items, min(self._most_in_container, self._items_left)))
        if is_flat(first):
            self._items_left -= len(first)
            return f"[{kind} {' '.join(map(str, first))} ]{size - len(first)}"
        words = ["[" + kind]
        for item in first:
            if self._items_left == 0:
                break
            self._items_left -= 1
            words.append(self._write(item))
        return f"{' '.join(words)} ]{size - len(words) + 1}"

    def _pairs(self, kind: str, pairs: Iterable[tuple[object, object]], size: int) -> str:
        words = ["[" + kind]
        for key, item in list(islice(pairs, self._most_in_container)):
            if self._items_left == 0:
                break
            self._items_left -= 1
            words.append(self._write(key) + " " + self._write(item))
        return f"{' '.join(words)} ]{size - len(words) + 1}"

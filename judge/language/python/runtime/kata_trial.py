"""Finds the author's own trial of a declared function among a module's top-level statements.

The trial is the code that calls the function, uses the result of such a call, runs tests, reads input or exits.
Set-up is the code that gives a value to something which the function needs. Names alone cannot always tell the two
apart, so the judge gets several variants of the module, and the tests decide.
"""
from __future__ import annotations

import _ast as ast

from kata_names import ASSERT, Effects, free_names, name_bound_by
from kata_syntax import DEFINITIONS, FUNCTIONS, IMPORTS, imports_pytest, root_name, walk

TEST_RUNNER = "test runner"  # What every name from one of these modules stands for.
TEST_MODULES = {"unittest", "doctest", "pytest", "timeit", "cProfile", "profile"}
INPUT = {"input", "raw_input", "open", "fileinput", ".stdin", ".argv", ".parse_args"}
EXITS = {"exit", "quit", "SystemExit", ".exit", "._exit"}
SHOWS = {"print", ".pprint", ".stdout", ASSERT}


def is_immutable(value: ast.AST | None) -> bool:
    parts = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator, ast.unaryop, ast.expr_context)
    return value is None or all(isinstance(node, parts) for node in walk(value))


def keeps_state(definition: ast.stmt) -> bool:
    """Whether a function or a class may remember something from one call to the next."""
    if isinstance(definition, ast.ClassDef):
        return any(map(keeps_state, definition.body))
    if isinstance(definition, FUNCTIONS):
        defaults = [*definition.args.defaults, *definition.args.kw_defaults]
        return bool(definition.decorator_list) or not all(map(is_immutable, defaults))
    return isinstance(definition, (ast.Assign, ast.AnnAssign))


class Module:
    def __init__(self, body: list[ast.stmt], entries: set[str]) -> None:
        """`entries` holds "name" for a declared function that is free, and ".name" for one in class Solution."""
        self.entries = entries
        self.statements = [Effects(statement) for statement in body]
        self.uses: dict[str, set[str]] = {}  # What each name may use, when it is called.
        self.imported: set[str] = set()
        self.bound_by_functions: set[str] = set()
        self.variables: set[str] = set()  # The names whose values a call may change.
        for effects in self.statements:
            self.learn(effects)
        self.variables |= self.bound_by_functions
        self.variables -= self.imported | {""}
        owner = {"Solution"} if any(entry.startswith(".") for entry in entries) else set()
        self.needed = self.reach(entries | owner)

    def link(self, name: str, used: set[str]) -> None:
        self.uses.setdefault(name, set()).update(used)

    def learn(self, effects: Effects) -> None:
        statement = effects.statement
        for node in walk(statement):
            if isinstance(node, IMPORTS):
                self.learn_import(node)
            elif isinstance(node, ast.Global):
                self.bound_by_functions.update(node.names)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self.variables.add(root_name(node))
        self.learn_definitions(statement)
        if isinstance(statement, DEFINITIONS):
            holds_state = keeps_state(statement)
        else:
            holds_state = not isinstance(statement, ast.Assign) or not is_immutable(statement.value)
        if holds_state:
            self.variables |= effects.binds
        if isinstance(statement, (ast.Assign, ast.AnnAssign)):
            # Another name for a function, or a wrapper of it. A result is not the function that made it.
            for name in effects.binds:
                self.link(name, effects.reads - effects.calls)

    def learn_import(self, statement: ast.Import | ast.ImportFrom) -> None:
        for alias in statement.names:
            name = name_bound_by(alias)
            module = alias.name if isinstance(statement, ast.Import) else statement.module or ""
            self.imported.add(name)
            self.link(name, {TEST_RUNNER if module.partition(".")[0] in TEST_MODULES else "." + alias.name})

    def learn_definitions(self, statement: ast.AST) -> None:
        if isinstance(statement, FUNCTIONS):
            self.link(statement.name, free_names(statement))
        elif isinstance(statement, ast.ClassDef):
            for part in [*statement.bases, *statement.body]:
                if isinstance(part, FUNCTIONS) and not part.name.startswith("__"):
                    self.link("." + part.name, free_names(part) | {statement.name})
                else:
                    self.link(statement.name, free_names(part))
        else:
            for block in ("body", "orelse", "handlers", "finalbody"):
                for inner in getattr(statement, block, []):
                    self.learn_definitions(inner)

    def reach(self, names: set[str]) -> set[str]:
        """These names, and all that they may use."""
        found = set(names)
        pending = list(names)
        while pending:
            further = self.uses.get(pending.pop(), set()) - found
            found |= further
            pending += further
        return found

    def may_run(self, effects: Effects) -> set[str]:
        return self.reach(effects.calls | effects.passes)

    def may_write(self, effects: Effects) -> set[str]:
        functions = {name for name in effects.calls | effects.passes if name in self.uses}
        used_by_them = self.reach({used for name in functions for used in self.uses[name]})
        return effects.binds | ((effects.changes | used_by_them | effects.calls) & self.variables)

    def acts(self, effects: Effects) -> bool:
        """Whether it may call the function, run tests or exit."""
        if imports_pytest(effects.statement):  # It is seldom installed, and slow to import.
            return True
        if isinstance(effects.statement, ast.For) and "globals" in effects.passes:  # A test runner of their own.
            return True
        return bool(self.may_run(effects) & {TEST_RUNNER, *EXITS, *self.entries})

    def reads_input(self, effects: Effects) -> bool:
        return bool(self.may_run(effects) & INPUT) and not isinstance(effects.statement, DEFINITIONS)

    def wraps(self, effects: Effects) -> bool:
        """As `solve = cache(solve)` does: it hands the function on, and puts the result where the function is."""
        if not isinstance(effects.statement, ast.Assign) or self.reach(effects.calls) & self.entries:
            return False
        return any(root_name(target) in self.needed for target in effects.statement.targets)

    def set_up(self, keeps_quiet_calls: bool) -> set[Effects]:
        """Goes upwards, since what a piece of set-up reads is needed too."""
        first_binder: dict[str, Effects] = {}
        for effects in self.statements:
            for name in effects.binds - self.bound_by_functions:
                first_binder.setdefault(name, effects)
        needed = set(self.needed)
        found = set()
        for effects in reversed(self.statements):
            if not self.may_write(effects) & needed:
                continue
            is_vital = self.wraps(effects) or any(first_binder.get(name) is effects for name in effects.binds & needed)
            if keeps_quiet_calls:
                is_likely = not effects.calls & SHOWS and TEST_RUNNER not in self.may_run(effects)
            else:
                is_likely = not self.acts(effects) and not self.only_shows(effects, needed)
            if is_vital or is_likely:
                found.add(effects)
                needed |= self.reach(effects.reads)
        return found

    def only_shows(self, effects: Effects, needed: set[str]) -> bool:
        return bool(self.may_run(effects) & SHOWS) and not effects.binds & needed

    def trial(self, keeps_quiet_calls: bool) -> list[ast.stmt]:
        """With `keeps_quiet_calls`, a call that prints nothing and may fill a table counts as set-up."""
        set_up = self.set_up(keeps_quiet_calls)
        bound: set[str] = set()
        missing: set[str] = set()  # Only the trial would have bound these.
        altered: set[str] = set()  # The trial would have given these other values.
        omitted = []
        for effects in self.statements:
            used = effects.reads | (self.may_run(effects) - effects.binds)
            if self.reads_input(effects) or used & missing:
                is_trial = True
            elif effects in set_up:
                is_trial = False
            else:
                is_trial = self.acts(effects) or bool(used & altered)
            if is_trial:
                omitted.append(effects.statement)
                missing |= effects.binds - bound
                altered |= self.may_write(effects)
            else:
                bound |= effects.binds
                missing -= effects.binds
                altered -= effects.binds
        return omitted

    def may_affect_function(self, statements: set[ast.stmt]) -> bool:
        """Whether running any of these may change what the function returns, on the samples or only later."""
        needed = set(self.needed)
        for effects in self.set_up(keeps_quiet_calls=True):
            needed |= self.reach(effects.reads)
        return any(self.may_write(one) & needed for one in self.statements if one.statement in statements)

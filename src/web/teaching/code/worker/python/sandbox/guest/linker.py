# Lets a task's code use what earlier tasks define. An earlier task is loaded only when it is used, so that an error
# in it matters only then.

import builtins
from _host import describe, notify, quote

# Checking every call would slow a check down. Wrong arguments show long before this many.
CHECKED_CALLS = 500


def are_board_and_cell(board: object = None, x: object = None, y: object = None, *rest: object) -> bool:
    return type(x) is int and type(y) is int and type(board) in (list, tuple) and board and type(board[0]) is not int


def are_state_and_count(state: object = None, count: object = None, *rest: object) -> bool:
    # None comes from a function without a result, which says nothing about the order of the arguments.
    return state in (0, 1, None) and type(count) in (int, float, bool)


class LazyFunction:
    """Loads an earlier task's function at its first call, and reports arguments of the wrong kind."""

    def __init__(self, linker: "Linker", task: int, caller: int, scope: dict) -> None:
        self.linker, self.task, self.caller, self.scope = linker, task, caller, scope
        self.name = linker.tasks[task]["name"]
        self.are_valid = are_board_and_cell if self.name.startswith("count") else are_state_and_count
        self.checks_left = 0 if self.name == "next_generation" else CHECKED_CALLS
        self.function = None

    def __repr__(self) -> str:
        return "<function %s>" % self.name

    def __call__(self, *args: object, **named: object) -> object:
        if self.checks_left and not named:
            self.checks_left -= 1
            if not self.are_valid(*args):
                self.checks_left = 0
                values = ["[…]" if isinstance(value, list) else quote(value) for value in args]
                notify("badCall", self.task, ", ".join(values), self.caller)
        if self.function is None:
            self.function = self.linker.function_of(self.task)
        if not self.checks_left and self.scope.get(self.name) is self:
            self.scope[self.name] = self.function
        return self.function(*args, **named)


class Linker:
    def __init__(self, tasks: list[dict]) -> None:
        self.tasks = tasks
        self.scopes = {}

    def function_of(self, task: int) -> "Callable":
        notify("call", task)
        function = self.scope_of(task).get(self.tasks[task]["name"])
        if not callable(function):
            notify("missing", task)
        return function

    def scope_of(self, task: int) -> dict:
        if task not in self.scopes:
            self.scopes[task] = self.load(task)
        return self.scopes[task]

    def load(self, task: int) -> dict:
        name = "task%d" % task
        try:
            code = compile(self.tasks[task]["code"], name, "exec")
        except SyntaxError as error:
            notify("syntaxError", task, describe(error))
        # As in an imported file, the block under `if __name__ == "__main__":` does not run.
        scope = {"__name__": name}
        for needed in self.tasks[task]["needs"]:
            if needed not in scope and not hasattr(builtins, needed):
                self.supply(needed, task, scope)
        exec(code, scope)
        return scope

    def supply(self, name: str, task: int, scope: dict) -> None:
        """Puts what an earlier task defines under a name into a task's scope."""
        for earlier in range(task):
            if self.tasks[earlier]["name"] == name:
                scope[name] = LazyFunction(self, earlier, task, scope)
                return
        for earlier in reversed(range(task)):
            if name in self.tasks[earlier]["defines"] and name in self.scope_of(earlier):
                scope[name] = self.scope_of(earlier)[name]
                return

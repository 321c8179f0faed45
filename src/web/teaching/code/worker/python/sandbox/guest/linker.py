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
                scope[name] = self.stand_in(earlier, task, scope)
                return
        for earlier in reversed(range(task)):
            if name in self.tasks[earlier]["defines"] and name in self.scope_of(earlier):
                scope[name] = self.scope_of(earlier)[name]
                return

    def stand_in(self, task: int, caller: int, scope: dict) -> "Callable":
        """Returns a function that loads a task at its first call, and reports arguments of the wrong kind."""
        name = self.tasks[task]["name"]
        are_valid = are_board_and_cell if name.startswith("count") else are_state_and_count
        checks_left = 0 if name == "next_generation" else CHECKED_CALLS
        function = None

        def call(*args: object, **named: object) -> object:
            nonlocal function, checks_left
            if checks_left and not named:
                checks_left -= 1
                if not are_valid(*args):
                    checks_left = 0
                    values = ["[…]" if isinstance(value, list) else quote(value) for value in args]
                    notify("badCall", task, ", ".join(values), caller)
            if function is None:
                function = self.function_of(task)
            if not checks_left and scope.get(name) is call:
                scope[name] = function
            return function(*args, **named)

        return call

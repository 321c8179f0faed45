# Calls the pupil's function for each cell of a board and records the results. It knows no correct result.

from json import dumps, loads
from _host import describe, notify, quote
from _linker import Linker

LARGEST_NUMBER = 10**9
STACK_ERRORS = ("maximum recursion depth exceeded", "pystack exhausted")


def to_result(value: object) -> object:
    """Returns a `GuestResult` of ../../../guest-format.js."""
    kind = type(value)
    if kind is bool or kind is int and -LARGEST_NUMBER < value < LARGEST_NUMBER:
        return value
    if value is None:
        return "undefined"
    # Python takes 3.0, and a member of an IntEnum, for equal to 3.
    if kind is float and value % 1 == 0 or hasattr(kind, "__int__") and value == int(value):
        return to_result(int(value))
    return {"other": quote(value)}


def is_list(value: object) -> bool:
    return isinstance(value, (list, tuple, bytearray))


def to_results(board: object, width: int, height: int) -> list:
    """Returns a result for each cell of the board that `next_generation` has returned."""
    if board is None:
        return ["noReturn"] * (width * height)
    if not is_list(board) or not all(map(is_list, board)):
        return [{"notBoard": quote(board)}] * (width * height)
    wrong_widths = [len(row) for row in board if len(row) != width]
    if wrong_widths or len(board) != height:
        return [{"wrongSize": {"width": (wrong_widths + [width])[0], "height": len(board)}}] * (width * height)
    return [to_result(cell) for row in board for cell in row]


class Harness:
    def __init__(self, tasks: list[dict]) -> None:
        self.linker = Linker(tasks)
        self.task = len(tasks) - 1
        self.name = tasks[-1]["name"]
        self.function = None

    def to_failure(self, error: BaseException) -> dict:
        thrown = describe(error)
        # Memory or the stack has run out, and would again for the next cell.
        if isinstance(error, MemoryError) or thrown["message"] in STACK_ERRORS:
            notify("fatalError", self.task, thrown)
        return {"threw": thrown}

    def call_for_cells(self, rows: list, states: list[int], neighbours: list[int], cells: range) -> list:
        function, width = self.function, len(rows[0])
        results = ["undefined"] * len(states)
        for index in cells:
            try:
                if neighbours:
                    results[index] = to_result(function(states[index], neighbours[index]))
                else:
                    results[index] = to_result(function(rows, index % width, index // width))
            except BaseException as error:
                results[index] = self.to_failure(error)
        return results

    def run(self, guest_input: list, only_cell: int | None) -> tuple[list, bool]:
        """Maps a `GuestInput` to a `GuestOutput`."""
        width, states, neighbours = guest_input
        original = [states[start : start + width] for start in range(0, len(states), width)]
        rows = [row[:] for row in original]
        try:
            if self.function is None:
                self.function = self.linker.function_of(self.task)
            if self.name == "next_generation":
                results = to_results(self.function(rows), width, len(original))
            else:
                cells = range(len(states)) if only_cell is None else range(only_cell, only_cell + 1)
                results = self.call_for_cells(rows, states, neighbours, cells)
        except BaseException as error:
            results = [self.to_failure(error)] * len(states)
        return results, rows != original


harness = None


def answer(request: str) -> str:
    """The first request has the tasks, and each later one the arguments of `Harness.run`."""
    global harness
    if harness is None:
        harness = Harness(loads(request))
        return ""
    return dumps(harness.run(*loads(request)))

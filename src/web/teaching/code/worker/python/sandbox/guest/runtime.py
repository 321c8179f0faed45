# Defines the names that ../translate.js uses, and mends the built-in functions that differ from CPython's.

import builtins
import sys
from _host import notify

native_isinstance, native_print, native_reversed, native_sum, native_zip = isinstance, print, reversed, sum, zip


def built_in(name: str) -> "Callable":
    return lambda value: setattr(builtins, name, value)


builtins.__list = lambda *items: list(items)
builtins.__tuple = lambda *items: items
builtins.__set = lambda *items: set(items)
builtins.__range = range
builtins.__sequence_length = lambda value: len(value) if isinstance(value, (list, tuple, range)) else -1


# The table of a built-in type keeps its order, and so do its copies. Unlike an `OrderedDict`, they are of the type
# `dict`, so they compare and print as in CPython.
EMPTY_ORDERED_DICT = dict.__dict__.copy()
EMPTY_ORDERED_DICT.clear()


@built_in("__dict")
def ordered_dict(items: object = (), **named: object) -> dict:
    result = EMPTY_ORDERED_DICT.copy()
    # MicroPython does not take a `Counter` for a dictionary here.
    result.update(items.items() if native_isinstance(items, dict) else items, **named)
    return result


@built_in("__long_loop")
def long_loop(task: int, line: int, iterations: int, has_large_bound: int) -> None:
    notify("longLoop", task, line, iterations, has_large_bound)


@built_in("__members")
def members(name: str) -> dict:
    """Returns what `from name import *` defines."""
    module = __import__(name, None, None, ("*",))
    return {key: value for key, value in module.__dict__.items() if not key.startswith("_")}


@built_in("__positional")
def positional(value: object, index: int) -> object:
    """Returns what a class pattern compares with its argument at an index."""
    if hasattr(value, "__match_args__"):
        return getattr(value, value.__match_args__[index])
    return value[index] if isinstance(value, tuple) and type(value) is not tuple else value


@built_in("__class_names")
def class_names(names: tuple[str], annotated_names: tuple[str]) -> "Callable":
    """Returns a decorator that does what `__annotations__` and metaclasses do for the classes in modules/."""

    def finish(cls: type) -> type:
        cls._annotated_names = getattr(cls, "_annotated_names", ()) + annotated_names
        return cls._finish_class(names) if hasattr(cls, "_finish_class") else cls

    return finish


@built_in("__Stepped")
class Stepped:
    """Gives slices with a step to texts and tuples, and lets such a slice of a list be assigned to."""

    def __init__(self, sequence: object) -> None:
        self.sequence = sequence

    def __getitem__(self, part: slice) -> object:
        if isinstance(self.sequence, str):
            return "".join(list(self.sequence)[part])
        return tuple(list(self.sequence)[part]) if isinstance(self.sequence, tuple) else self.sequence[part]

    def __setitem__(self, part: slice, values: object) -> None:
        for index, value in zip(range(len(self.sequence))[part], list(values), strict=True):
            self.sequence[index] = value


METHODS = {
    "ljust": lambda text, width, fill=" ": text + fill * (width - len(text)),
    "rjust": lambda text, width, fill=" ": fill * (width - len(text)) + text,
    "zfill": lambda text, width: "0" * (width - len(text)) + text,
    "bit_count": lambda number: bin(number).count("1"),
    "bit_length": lambda number: len(bin(abs(number)).lstrip("0b")),
}


@built_in("__method")
def method(value: object, name: str) -> "Callable":
    return lambda *args: METHODS[name](value, *args)


@built_in("print")
def print_values(*values: object, sep: str = " ", end: str = "\n", file: object = None, flush: bool = False) -> None:
    native_print(*values, sep=sep, end=end, file=file or sys.stdout)


@built_in("sum")
def sum_values(values: "Iterable", start: object = 0) -> object:
    return native_sum(values, start)


@built_in("zip")
def zip_values(*sequences: "Iterable", strict: bool = False) -> "Iterator":
    if strict:
        sequences = [list(sequence) for sequence in sequences]
        if len(set(map(len, sequences))) > 1:
            raise ValueError("the sequences differ in length")
    return native_zip(*sequences)


@built_in("isinstance")
def is_instance(value: object, kinds: object) -> bool:
    return native_isinstance(value, kinds) or type(value) is bool and native_isinstance(0, kinds)


@built_in("reversed")
def reverse(values: object) -> "Iterator":
    return native_reversed(list(values) if isinstance(values, dict) else values)


@built_in("format")
def format_value(value: object, specification: str = "") -> str:
    return ("{:" + specification + "}").format(value)


@built_in("input")
def read_input(prompt: str = "") -> str:
    raise EOFError("input")


builtins.exit = builtins.quit = sys.exit
builtins.RecursionError = RuntimeError
builtins.ModuleNotFoundError = ImportError

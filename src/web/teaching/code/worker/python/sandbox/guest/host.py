# Sends events to the worker, and describes values and exceptions for it.

import sys
from io import StringIO
from json import dumps

# An event is printed text that begins with this character.
EVENT_START = "\x01"
write = sys.stdout.write
print_exception = sys.print_exception


def notify(name: str, task: int, *details: object) -> None:
    write(EVENT_START + dumps((name, task) + details))


def quote(value: object) -> str:
    """Returns a value as a message quotes it."""
    return repr(value)[:40]


def describe(error: BaseException) -> dict:
    """Returns the coach's `Thrown`."""
    traceback = StringIO()
    print_exception(error, traceback)
    frames = [line for line in traceback.getvalue().split("\n") if line.startswith('  File "task')]
    return {"name": type(error).__name__[:40], "message": str(error)[:200], "stack": "".join(frames[-1:])}

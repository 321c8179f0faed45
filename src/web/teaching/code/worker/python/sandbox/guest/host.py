# Sends events to the worker, and describes values and exceptions for it.

import sys
from io import StringIO
from json import dumps

# Events go through stderr. The pupil's code gets another, see modules/sys.py.
write_event = sys.stderr.write
print_exception = sys.print_exception


def notify(name: str, task: int, *details: object) -> None:
    write_event(dumps((name, task) + details))


def quote(value: object) -> str:
    """Returns a value as a message quotes it."""
    return repr(value)[:40]


def describe(error: BaseException) -> dict:
    """Returns the coach's `Thrown`."""
    traceback = StringIO()
    print_exception(error, traceback)
    frames = [line for line in traceback.getvalue().split("\n") if line.startswith('  File "task')]
    return {"name": type(error).__name__[:40], "message": str(error)[:200], "stack": "".join(frames[-1:])}

# Adds to MicroPython's `sys`.

globals().update(import_native().__dict__)


def setrecursionlimit(limit: int) -> None:
    pass

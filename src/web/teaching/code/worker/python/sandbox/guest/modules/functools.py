# Adds to MicroPython's `functools`.

globals().update(import_native().__dict__)


def cache(function: "Callable") -> "Callable":
    results = {}

    def call(*args: object, **named: object) -> object:
        key = (args, tuple(named.items()))
        if key not in results:
            results[key] = function(*args, **named)
        return results[key]

    return call


def lru_cache(maxsize: object = None, typed: bool = False) -> "Callable":
    return cache(maxsize) if callable(maxsize) else cache

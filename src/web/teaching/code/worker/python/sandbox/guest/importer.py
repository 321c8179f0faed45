# Makes `import` find our own modules before MicroPython's. index.js puts their SOURCES above this file.

import builtins
import sys

# These could reach nothing anyway, since ../micropython.js gives them nothing. Hidden, they get a clear message.
HIDDEN = ("js", "jsffi", "asyncio", "_asyncio", "uctypes", "vfs", "select")

native_import = builtins.__import__
loaded = {}


class Module:
    def __init__(self, names: dict) -> None:
        for name, value in names.items():
            setattr(self, name, value)


def load(name: str) -> Module:
    names = {"__name__": name}
    # A module of ours may extend MicroPython's own of the same name.
    names["import_native"] = lambda: native_import(name)
    exec(compile(SOURCES[name], name, "exec"), names)
    return Module(names)


def import_module(name: str, outer=None, inner=None, members=None, level: int = 0) -> object:
    if level == 0 and name in SOURCES:
        if name not in loaded:
            loaded[name] = load(name)
        return loaded[name]
    if level == 0 and name.split(".")[0] in HIDDEN:
        raise ImportError("no module named '%s'" % name.split(".")[0])
    return native_import(name, outer, inner, members, level)


builtins.__import__ = import_module

import _runtime
from _harness import answer

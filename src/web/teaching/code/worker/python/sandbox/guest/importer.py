# Makes `import` find our own modules before MicroPython's. index.js puts their SOURCES above this file.

import builtins
import sys

# These could reach nothing anyway, since ../micropython.js gives them nothing. Hidden, they get a clear message.
HIDDEN = ("js", "jsffi", "asyncio", "_asyncio", "uctypes", "vfs", "select")

native_import = builtins.__import__
loaded = {}


class Module:
    pass


def load(name: str) -> object:
    # A module of ours may extend MicroPython's own of the same name.
    names = {"__name__": name, "import_native": lambda: native_import(name)}
    exec(compile(SOURCES[name], name, "exec"), names)
    module = Module()
    for key, value in names.items():
        setattr(module, key, value)
    return module


def import_module(name: str, outer=None, inner=None, members=None, level: int = 0) -> object:
    if level == 0 and name in SOURCES:
        if name not in loaded:
            loaded[name] = load(name)
        if "." in name and not members:
            package = import_module(name.split(".")[0])
            setattr(package, name.split(".")[1], loaded[name])
            return package
        return loaded[name]
    if level == 0 and name.split(".")[0] in HIDDEN:
        raise ImportError("no module named '%s'" % name.split(".")[0])
    return native_import(name, outer, inner, members, level)


builtins.__import__ = import_module

import _runtime
from _harness import answer

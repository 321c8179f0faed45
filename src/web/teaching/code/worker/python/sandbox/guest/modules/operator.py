# Adds to MicroPython's `operator`.

globals().update(import_native().__dict__)

add = lambda a, b: a + b
sub = lambda a, b: a - b
mul = lambda a, b: a * b
and_ = lambda a, b: a & b
or_ = lambda a, b: a | b
xor = lambda a, b: a ^ b
neg = lambda a: -a
not_ = lambda a: not a
truth = bool
contains = lambda items, item: item in items
getitem = lambda items, key: items[key]


def itemgetter(*keys: object) -> "Callable":
    return lambda items: items[keys[0]] if len(keys) == 1 else tuple(items[key] for key in keys)

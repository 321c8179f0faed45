# Adds to MicroPython's `math`.

globals().update(import_native().__dict__)


def prod(values: "Iterable", start: float = 1) -> float:
    for value in values:
        start *= value
    return start


def hypot(*sides: float) -> float:
    return sqrt(sum(side * side for side in sides))


def dist(first: "Iterable", second: "Iterable") -> float:
    return hypot(*[a - b for a, b in zip(first, second)])


def gcd(a: int, b: int) -> int:
    return gcd(b, a % b) if b else abs(a)


def comb(total: int, chosen: int) -> int:
    return prod(range(total - chosen + 1, total + 1)) // prod(range(1, chosen + 1))

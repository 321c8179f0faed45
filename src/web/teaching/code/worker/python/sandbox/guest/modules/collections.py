# Adds `Counter` to MicroPython's `collections`, and replaces the `defaultdict` and `deque` that it has only in part.

from ucollections import OrderedDict, namedtuple


class _Dictionary(OrderedDict):
    """Keeps its order, but ignores it in a comparison, as `dict` does."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, dict) and dict(self.items()) == dict(other.items())

    def __ne__(self, other: object) -> bool:
        return not self == other


class defaultdict(_Dictionary):
    def __init__(self, default_factory: "Callable | None" = None, items: object = ()) -> None:
        super().__init__(items)
        self.default_factory = default_factory

    def __getitem__(self, key: object) -> object:
        if key not in self:
            if self.default_factory is None:
                raise KeyError(key)
            self[key] = self.default_factory()
        return self.get(key)

    def copy(self) -> "defaultdict":
        return defaultdict(self.default_factory, self.items())


class Counter(_Dictionary):
    def __init__(self, items: "Iterable" = ()) -> None:
        super().__init__()
        self.update(items)

    def __getitem__(self, key: object) -> int:
        return self.get(key, 0)

    def __add__(self, other: "Counter") -> "Counter":
        result = self.copy()
        result.update(other)
        return result

    def copy(self) -> "Counter":
        return Counter(self)

    def update(self, items: "Iterable" = (), sign: int = 1) -> None:
        for key, number in items.items() if isinstance(items, dict) else ((item, 1) for item in items):
            self[key] = self.get(key, 0) + sign * number

    def subtract(self, items: "Iterable" = ()) -> None:
        self.update(items, -1)

    def total(self) -> int:
        return sum(self.values())

    def elements(self) -> "Iterator":
        return (key for key, number in self.items() for _ in range(number))

    def most_common(self, n: int | None = None) -> list[tuple]:
        return sorted(self.items(), key=lambda item: -item[1])[:n]


class deque(list):
    def __init__(self, items: "Iterable" = (), maxlen: int | None = None) -> None:
        super().__init__()
        self.maxlen = maxlen
        self.extend(items)

    def append(self, item: object) -> None:
        self.insert(len(self), item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop(0)

    def appendleft(self, item: object) -> None:
        self.insert(0, item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def extend(self, items: "Iterable") -> None:
        for item in items:
            self.append(item)

    def popleft(self) -> object:
        return self.pop(0)

    def rotate(self, steps: int = 1) -> None:
        for _ in range(steps % (len(self) or 1)):
            self.insert(0, self.pop())

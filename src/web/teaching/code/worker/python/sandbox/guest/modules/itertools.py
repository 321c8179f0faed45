# Replaces MicroPython's `itertools`, which lacks `product` and most others.


def product(*sequences: "Iterable", repeat: int = 1) -> "Iterator":
    results = [()]
    for items in [list(sequence) for sequence in sequences] * repeat:
        results = [result + (item,) for result in results for item in items]
    return iter(results)


def _select(items: "Iterable", length: int | None, may_follow: "Callable") -> "Iterator":
    """Yields the tuples of items in which each item's index may follow the indexes before it."""
    items = list(items)
    chosen = [()]
    for _ in range(len(items) if length is None else length):
        chosen = [before + (index,) for before in chosen for index in range(len(items)) if may_follow(index, before)]
    return (tuple(items[index] for index in indexes) for indexes in chosen)


def permutations(items: "Iterable", r: int | None = None) -> "Iterator":
    return _select(items, r, lambda index, before: index not in before)


def combinations(items: "Iterable", r: int) -> "Iterator":
    return _select(items, r, lambda index, before: not before or index > before[-1])


def combinations_with_replacement(items: "Iterable", r: int) -> "Iterator":
    return _select(items, r, lambda index, before: not before or index >= before[-1])


class chain:
    def __new__(cls, *sequences: "Iterable") -> "Iterator":
        return chain.from_iterable(sequences)

    @staticmethod
    def from_iterable(sequences: "Iterable") -> "Iterator":
        return (item for sequence in sequences for item in sequence)


def count(start: float = 0, step: float = 1) -> "Iterator":
    while True:
        yield start
        start += step


def cycle(items: "Iterable") -> "Iterator":
    items = list(items)
    while items:
        yield from items


def repeat(item: object, times: int | None = None) -> "Iterator":
    return (item for _ in (count() if times is None else range(times)))


def islice(items: "Iterable", *bounds: int | None) -> "Iterator":
    start, stop, step = (None, bounds[0], None) if len(bounds) == 1 else (bounds + (None,))[:3]
    start, step = start or 0, step or 1
    for index, item in zip(count() if stop is None else range(stop), items):
        if index >= start and (index - start) % step == 0:
            yield item


def starmap(function: "Callable", arguments: "Iterable") -> "Iterator":
    return (function(*args) for args in arguments)


def accumulate(items: "Iterable", func: "Callable" = lambda a, b: a + b, initial: object = None) -> "Iterator":
    for index, item in enumerate(items if initial is None else chain([initial], items)):
        total = func(total, item) if index else item
        yield total


def compress(items: "Iterable", selectors: "Iterable") -> "Iterator":
    return (item for item, is_selected in zip(items, selectors) if is_selected)


def filterfalse(test: "Callable | None", items: "Iterable") -> "Iterator":
    return (item for item in items if not (test or bool)(item))


def takewhile(test: "Callable", items: "Iterable") -> "Iterator":
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test: "Callable", items: "Iterable") -> "Iterator":
    items = iter(items)
    for item in items:
        if not test(item):
            yield item
            yield from items


def groupby(items: "Iterable", key: "Callable | None" = None) -> "Iterator":
    groups = []
    for item in items:
        value = key(item) if key else item
        if not groups or groups[-1][0] != value:
            groups.append((value, []))
        groups[-1][1].append(item)
    return ((value, iter(group)) for value, group in groups)


def tee(items: "Iterable", n: int = 2) -> tuple:
    items = list(items)
    return tuple(iter(items) for _ in range(n))


def pairwise(items: "Iterable") -> "Iterator":
    items = list(items)
    return zip(items, items[1:])


def batched(items: "Iterable", n: int) -> "Iterator":
    items = tuple(items)
    return (items[start : start + n] for start in range(0, len(items), n))


def zip_longest(*sequences: "Iterable", fillvalue: object = None) -> "Iterator":
    lists = [list(sequence) for sequence in sequences]
    length = max(map(len, lists), default=0)
    return zip(*[items + [fillvalue] * (length - len(items)) for items in lists])

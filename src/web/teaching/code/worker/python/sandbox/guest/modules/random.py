# Adds to MicroPython's `random`.

native = import_native()
globals().update(native.__dict__)


def seed(value: object = None) -> None:
    native.seed(getrandbits(30) if value is None else hash(value))


def shuffle(items: list) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = randint(0, last)
        items[last], items[other] = items[other], items[last]


def sample(population: "Sequence", k: int) -> list:
    items = list(population)
    if not 0 <= k <= len(items):
        raise ValueError("the sample is larger than the population")
    shuffle(items)
    return items[:k]


def choices(population: "Sequence", weights: "Sequence | None" = None, k: int = 1) -> list:
    weights = weights or [1] * len(population)

    def choose() -> object:
        remaining = random() * sum(weights)
        for item, weight in zip(population, weights):
            remaining -= weight
            if remaining < 0:
                break
        return item

    return [choose() for _ in range(k)]

# Prints a board with a line for each row.


def pformat(value: object, *args: object, **options: object) -> str:
    if isinstance(value, list) and all(isinstance(row, list) for row in value):
        return "[" + ",\n ".join(map(repr, value)) + "]"
    return repr(value)


def pprint(value: object, *args: object, **options: object) -> None:
    print(pformat(value))


pp = pprint

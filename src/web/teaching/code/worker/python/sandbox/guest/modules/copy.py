# Replaces MicroPython's `copy`, which is slow and cannot copy objects of the pupil's own classes.


def rebuild(value: object, convert: "Callable", copies: dict) -> object:
    """Returns a value of the same type with each part converted. `copies` gets it first, since it may hold itself."""
    kind = type(value)
    if kind is list:
        result = copies[id(value)] = []
        result.extend([item if type(item) is int else convert(item) for item in value])
    elif kind in (tuple, set, frozenset, bytearray):
        result = kind([convert(item) for item in value])
    elif isinstance(value, dict):
        result = copies[id(value)] = value.copy()
        for key in value:
            result[key] = convert(value[key])
    elif hasattr(value, "__dict__") and not callable(value) and not hasattr(value, "_is_member"):
        result = copies[id(value)] = object.__new__(kind)
        for name, item in value.__dict__.items():
            setattr(result, name, convert(item))
    else:
        result = value
    return result


def copy(value: object) -> object:
    return rebuild(value, lambda item: item, {})


def deepcopy(value: object, memo: dict | None = None) -> object:
    # As in CPython, a row that occurs twice in the original is one shared row in the copy too.
    copies = {} if memo is None else memo
    if id(value) in copies:
        return copies[id(value)]
    return rebuild(value, lambda item: deepcopy(item, copies), copies)

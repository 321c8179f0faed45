# Makes `@dataclass` from the names that ../runtime.py notes for each class.


class field:
    def __init__(self, default: object = None, default_factory: "Callable | None" = None, **options: object) -> None:
        self.create = default_factory or (lambda: default)


def astuple(instance: object) -> tuple:
    return tuple(getattr(instance, name) for name in instance.__match_args__)


def replace(instance: object, **changes: object) -> object:
    return type(instance)(*[changes.get(name, getattr(instance, name)) for name in instance.__match_args__])


def dataclass(cls: type | None = None, **options: bool) -> object:
    if cls is None:
        return dataclass
    names = cls.__match_args__ = getattr(cls, "_annotated_names", ())

    def initialise(self: object, *args: object, **named: object) -> None:
        named.update(zip(names, args))
        for name in names:
            value = named[name] if name in named else getattr(cls, name)
            setattr(self, name, value.create() if isinstance(value, field) else value)
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    cls.__init__ = initialise
    cls.__eq__ = lambda self, other: type(other) is cls and astuple(self) == astuple(other)
    cls.__hash__ = lambda self: hash(astuple(self))
    if "__repr__" not in cls.__dict__:
        cls.__repr__ = lambda self: cls.__name__ + repr(astuple(self))
    return cls

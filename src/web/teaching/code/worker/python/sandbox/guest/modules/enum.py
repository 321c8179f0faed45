# Makes enumerations without a metaclass, which MicroPython lacks. So such a class cannot be looped over.


class auto:
    pass


class Enum:
    _is_member = True
    _members = None

    def __new__(cls, value: object) -> "Enum":
        if cls._members is None:
            return object.__new__(cls)
        for member in cls._members:
            if member.value == value:
                return member
        raise ValueError("%r is not a valid %s" % (value, cls.__name__))

    def __init__(self, value: object) -> None:
        pass

    def __repr__(self) -> str:
        return "%s.%s" % (type(self).__name__, self.name)

    @classmethod
    def _finish_class(cls, names: tuple[str]) -> type:
        members = []
        for name in names:
            value = getattr(cls, name)
            if isinstance(value, auto):
                value = members[-1].value + 1 if members else 1
            member = cls(value)
            member.name, member.value = name, value
            setattr(cls, name, member)
            members.append(member)
        cls._members = members
        return cls


class IntEnum(Enum):
    def __int__(self) -> int:
        return self.value

    __hash__ = __int__
    __bool__ = lambda self: self.value != 0
    __eq__ = lambda self, other: self.value == (other.value if isinstance(other, IntEnum) else other)
    __lt__ = lambda self, other: self.value < int(other)
    __gt__ = lambda self, other: self.value > int(other)
    __add__ = __radd__ = lambda self, other: self.value + int(other)

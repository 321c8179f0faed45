# MicroPython ignores type hints, so these names only have to exist, and to allow aliases such as `List[int]`.

from collections import namedtuple


class _Hint:
    def __getitem__(self, parameters: object) -> "_Hint":
        return self

    def __or__(self, other: object) -> "_Hint":
        return self

    __ror__ = __or__


for _name in (
    "Annotated Any Callable ClassVar Collection Counter DefaultDict Deque Dict Final FrozenSet Generator Hashable "
    "Iterable Iterator List Literal Mapping MutableMapping MutableSequence NoReturn Optional Self Sequence Set Tuple "
    "Type TypeAlias Union"
).split():
    globals()[_name] = _Hint()

TYPE_CHECKING = False
Protocol = object
TypeVar = lambda name, *constraints, **options: _Hint()
NewType = lambda name, kind: lambda value: value
cast = lambda kind, value: value
final = lambda definition: definition


class NamedTuple:
    @classmethod
    def _finish_class(cls, names: tuple[str]) -> type:
        return type(cls.__name__, (namedtuple(cls.__name__, names),), dict(cls.__dict__))

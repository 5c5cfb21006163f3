"""Memory that Python and compiled code both understand."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item")
Declared = TypeVar("Declared", bound=type["Struct"])


class Struct(ctypes.Structure):
    """Base of the classes that `struct` lays out. Compiled code passes them by address."""


class Storage(Struct):
    """The head of a vector."""

    _fields_ = [(name, ctypes.c_int64) for name in ("address", "size", "capacity", "overflowed")]
    array: NDArray[Any]

    def attach(self, array: NDArray[Any], size: int) -> None:
        """Keep the items in this array, whose last element is the spare one, or else is only read."""
        self.array = array
        self.address, self.size, self.capacity = array.ctypes.data, size, len(array) - 1

    def items(self) -> NDArray[Any]:
        return self.array[: self.size]


class Vector(Generic[Item]):
    """A list of fixed capacity that compiled code cannot run off.

    An index outside it reaches a spare item, which starts as zero. Growing past the capacity does nothing
    but set `overflowed`, so that the caller can try again with more room. The methods are in `lowering`.
    """

    if TYPE_CHECKING:

        def __len__(self) -> int: ...
        def __getitem__(self, index: int) -> Item: ...
        def __setitem__(self, index: int, item: Item) -> None: ...
        def append(self, item: Item) -> None: ...
        def add(self) -> Item:
            """Append a struct of zeros, and return it."""

        def resize(self, size: int) -> None:
            """Set the length. Items that this adds hold anything."""

        def extend(self, other: Vector[Item], start: int, end: int) -> None: ...
        def eight_bytes(self, index: int) -> int:
            """Those from this index on as one integer, or 0 if the vector ends before them."""


if TYPE_CHECKING:
    Octet = int
else:
    Octet = ctypes.c_uint8

Bytes = Vector[Octet]
Ints = Vector[int]


def item_of(annotation: Any) -> Any:
    """What a vector holds, or None for what is no vector."""
    return get_args(annotation)[0] if get_origin(annotation) is Vector else None


def c_type(annotation: Any) -> Any:
    if item_of(annotation):
        return Storage
    return ctypes.c_int32 if annotation in (int, bool) else annotation


def struct(declared: Declared) -> Declared:
    """Give a class the fields that its annotations name."""
    declared._fields_ = [(name, c_type(kind)) for name, kind in declared.__annotations__.items()]
    return declared


def room_for(annotation: Any, capacity: int) -> NDArray[Any]:
    """An array for a vector. The system backs only the part that gets used."""
    item = c_type(item_of(annotation))
    kind = np.dtype((np.int32, ctypes.sizeof(item) // 4) if issubclass(item, Struct) else item)
    array = np.empty(capacity + 1, kind)
    array[-1] = 0
    return array


def vectors(holder: Struct, prefix: str = "") -> dict[str, tuple[Storage, Any]]:
    """Every vector in a struct with its annotation, by dotted path."""
    found = {}
    for name, annotation in type(holder).__annotations__.items():
        member = getattr(holder, name)
        if isinstance(member, Storage):
            found[prefix + name] = member, annotation
        elif isinstance(member, Struct):
            found.update(vectors(member, f"{prefix}{name}."))
    return found

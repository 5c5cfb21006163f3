"""Memory that Python and compiled code both understand."""

from __future__ import annotations

import ctypes
import mmap
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

Item = TypeVar("Item")
Declared = TypeVar("Declared", bound=type["Struct"])


class Struct(ctypes.Structure):
    """Base of the classes that `struct` lays out. Compiled code passes them by address."""


def struct(declared: Declared) -> Declared:
    """Give a class the fields that its annotations name. An `int` or a `bool` has 32 bits."""
    declared._fields_ = [(name, _c_type(kind)) for name, kind in declared.__annotations__.items()]
    return declared


def _c_type(annotation: Any) -> Any:
    return ctypes.c_int32 if annotation in (int, bool) else annotation


def is_below(index: int, size: int) -> bool:
    """Compiled, this is one comparison without signs."""
    return 0 <= index < size


def address_of(items: Any, index: int) -> int:
    return ctypes.addressof(items.contents) + index * ctypes.sizeof(items.contents)


def move(target: int, source: int, size: int) -> None:
    ctypes.memmove(target, source, size)


def read_eight_bytes(address: int) -> int:
    return ctypes.c_int64.from_address(address).value


def clear(item: Struct) -> None:
    ctypes.memset(ctypes.addressof(item), 0, ctypes.sizeof(item))


class Vector(Struct, Generic[Item]):
    """A list of fixed capacity that a kernel cannot run off.

    An index outside it reaches a spare item, which starts as zero. Growing past the capacity does nothing
    but set `overflowed`, so that the caller can try again with more room.
    """

    item_type: Any
    items: Any
    size: int
    capacity: int
    overflowed: int

    def __class_getitem__(cls, item: Any) -> Any:
        return _vector_of(_c_type(item))

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> Item:
        return self.items[index if is_below(index, self.size) else self.capacity]

    def __setitem__(self, index: int, item: Item) -> None:
        self.items[index if is_below(index, self.size) else self.capacity] = item

    def append(self, item: Item) -> None:
        index = self.size
        self.resize(index + 1)
        self[index] = item

    def add(self) -> Item:
        """Append a struct of zeros, and return it."""
        index = self.size
        self.resize(index + 1)
        item: Any = self[index]
        clear(item)
        return item

    def resize(self, size: int) -> None:
        """Set the length. Items that this adds hold anything."""
        if is_below(size, self.capacity + 1):
            self.size = size
        else:
            self.overflowed = 1

    def extend(self, other: Vector[Item], start: int, end: int) -> None:
        if is_below(start, end) and is_below(end, other.size + 1):
            size = self.size
            self.resize(size + end - start)
            if self.size > size:
                source = address_of(other.items, start)
                move(address_of(self.items, size), source, address_of(other.items, end) - source)

    def eight_bytes(self, index: int) -> int:
        """Those from this index on as one integer, or 0 if the vector ends before them."""
        return read_eight_bytes(address_of(self.items, index)) if 0 <= index <= self.size - 8 else 0

    # The methods below are for the kernel's caller.

    def attach(self, array: NDArray[Any], size: int) -> None:
        """Keep the items in this array, whose last element is the spare one, or else is only read."""
        self.array = array
        self.items = ctypes.cast(array.ctypes.data, ctypes.POINTER(self.item_type))
        self.size, self.capacity = size, len(array) - 1

    def attach_bytes(self, content: bytes) -> None:
        """For reading only. A zero follows every bytes object, and serves as the spare item."""
        self.attach(
            as_strided(np.frombuffer(content or bytes(1), np.uint8), (len(content) + 1,)), len(content)
        )

    def allocate(self, capacity: int, size: int = 0) -> None:
        """Attach a new array of zeros. The system backs only the part that gets used."""
        item = self.item_type
        kind = np.dtype((np.int32, ctypes.sizeof(item) // 4) if issubclass(item, Struct) else item)
        # NumPy would ask for huge pages, and clearing those takes longer than a kernel's work.
        memory = mmap.mmap(-1, (capacity + 1) * kind.itemsize, access=mmap.ACCESS_COPY)
        self.attach(np.frombuffer(memory, kind), size)

    def to_numpy(self) -> NDArray[Any]:
        return self.array[: self.size]


@cache
def _vector_of(item: Any) -> type:
    counts = [(name, ctypes.c_int64) for name in ("size", "capacity", "overflowed")]
    members = {"item_type": item, "_fields_": [("items", ctypes.POINTER(item)), *counts]}
    return type(f"Vector[{item.__module__}.{item.__name__}]", (Vector,), members)


if TYPE_CHECKING:
    Octet = int
else:
    Octet = ctypes.c_uint8

Bytes = Vector[Octet]
Ints = Vector[int]


def vectors(holder: Struct, prefix: str = "") -> dict[str, Vector[Any]]:
    """Every vector in a struct, by dotted path."""
    found = {}
    for name in type(holder).__annotations__:
        member = getattr(holder, name)
        if isinstance(member, Vector):
            found[prefix + name] = member
        elif isinstance(member, Struct):
            found.update(vectors(member, f"{prefix}{name}."))
    return found

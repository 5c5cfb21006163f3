"""Finds the functions that can make Lua 5.1.5 write past the end of its stack (CVE-2014-5461).

When a function with `...` is called, Lua forgets to reserve a slot for each named parameter that gets no
argument. The stack's margin has room for three. Comments and strings can hide such a function from a search
of the source, so this reads what Lua has compiled.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator

_MOST_PARAMETERS = 3

_HEADER_BYTES = 12
_INT, _SIZE = struct.Struct("i"), struct.Struct("N")
_INSTRUCTION_BYTES = 4
_STRING = 4
# By the codes of nil, boolean and number.
_CONSTANT_BYTES = {0: 0, 1: 1, 3: 8}


def can_overrun_stack(dump: bytes) -> bool:
    """`dump` is what `string.dump` gives for a module."""
    return any(count > _MOST_PARAMETERS for count in _DumpReader(dump).parameters_before_dots())


class _DumpReader:
    def __init__(self, dump: bytes) -> None:
        self._dump, self._at = dump, _HEADER_BYTES

    def parameters_before_dots(self) -> Iterator[int]:
        """For the next function and those inside it."""
        self._skip_string()  # The name of its source.
        self._take(2 * _INT.size)  # Its first and last line.
        _upvalues, parameters, has_dots, _registers = self._take(4)
        if has_dots:
            yield parameters
        self._take(self._count() * _INSTRUCTION_BYTES)
        for _constant in range(self._count()):
            [kind] = self._take(1)
            if kind == _STRING:
                self._skip_string()
            else:
                self._take(_CONSTANT_BYTES[kind])
        for _function in range(self._count()):
            yield from self.parameters_before_dots()
        self._take(self._count() * _INT.size)  # The line of each instruction.
        for _local in range(self._count()):
            self._skip_string()
            self._take(2 * _INT.size)
        for _upvalue in range(self._count()):
            self._skip_string()

    def _take(self, size: int) -> bytes:
        self._at += size
        return self._dump[self._at - size : self._at]

    def _count(self) -> int:
        return _INT.unpack(self._take(_INT.size))[0]

    def _skip_string(self) -> None:
        self._take(_SIZE.unpack(self._take(_SIZE.size))[0])

"""Code points in bytes."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel.codes import ONE_IN_EACH_BYTE, Byte

REPLACEMENT = 0xFFFD


def is_continuation(byte: int) -> bool:
    return byte & 0xC0 == 0x80


def width(point: int) -> int:
    if point < Byte.FIRST_NON_ASCII:
        return 1
    return 2 if point < 0x800 else 3 if point < 0x10000 else 4


def is_scalar(point: int) -> bool:
    return point < 0xD800 or 0xE000 <= point <= 0x10FFFF


def decode(data: Bytes, at: int) -> int:
    """The code point that starts here, or REPLACEMENT for bytes that spell none."""
    lead = data[at]
    if lead < Byte.FIRST_NON_ASCII:
        return lead
    size = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead & (0xFF >> size)
    for index in range(at + 1, at + size):
        if not is_continuation(data[index]):
            return REPLACEMENT
        point = point << 6 | data[index] & 0x3F
    return point if lead >= 0xC0 and width(point) == size and is_scalar(point) else REPLACEMENT


def encode(data: Bytes, point: int) -> None:
    if point < Byte.FIRST_NON_ASCII:
        data.append(point)
        return
    size = width(point)
    shift = 6 * (size - 1)
    data.append(0xF00 >> size | point >> shift)
    while shift:
        shift -= 6
        data.append(0x80 | point >> shift & 0x3F)


def encode_number(data: Bytes, number: int) -> None:
    unit = 1
    while 10 * unit <= number:
        unit *= 10
    while unit:
        data.append(Byte.ZERO + number // unit % 10)
        unit //= 10


def previous(data: Bytes, at: int) -> int:
    """Where the code point before this position starts."""
    at -= 1
    while at > 0 and is_continuation(data[at]):
        at -= 1
    return at


def count(data: Bytes, start: int, end: int) -> int:
    """The number of code points: every byte but those whose top bits are 10."""
    total = end - start
    while start + 8 <= end:
        eight = data.eight_bytes(start)
        continuations = eight >> 7 & ~(eight >> 6) & ONE_IN_EACH_BYTE
        total -= continuations * ONE_IN_EACH_BYTE >> 56 & 0xFF
        start += 8
    for at in range(start, end):
        total -= is_continuation(data[at])
    return total

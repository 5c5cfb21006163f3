"""Character references, such as `&amp;` and `&#x41;`."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import lexicon, search, utf8
from kg.loaders.wikitext.kernel.codes import Byte, Is, Table
from kg.loaders.wikitext.kernel.state import Scan

_LONGEST = 34
_TOO_HIGH = 0x110000


def digit_value(byte: int) -> int:
    return byte - Byte.ZERO if byte < Byte.COLON else (byte | Byte.LOWER_CASE_BIT) - Byte.A + 10


def reference_end(scan: Scan, data: Bytes, start: int, end: int) -> int:
    """The position after what has the shape of a reference, or `start`."""
    name = start + 1 + (data[start + 1] == Byte.HASH)
    at = name
    while at < min(end, start + _LONGEST) and search.is_a(scan, data[at], Is.ALPHANUMERIC):
        at += 1
    return at + 1 if name < at < end and data[at] == Byte.SEMICOLON else start


def decode(scan: Scan, data: Bytes, start: int, end: int) -> int:
    """The code point of the reference that fills this range, or 0."""
    if end == start:
        return 0
    if data[start + 1] != Byte.HASH:
        return scan.tables.numbers[lexicon.find_exact(scan, Table.ENTITY, data, start + 1, end - 1)]
    is_hex = data[start + 2] | Byte.LOWER_CASE_BIT == Byte.X
    point = 0
    for at in range(start + 2 + is_hex, end - 1):
        if not search.is_a(scan, data[at], Is.HEX_DIGIT if is_hex else Is.DIGIT):
            return 0
        point = min(point * (16 if is_hex else 10) + digit_value(data[at]), _TOO_HIGH)
    is_control = (point < Byte.SPACE and not search.is_a(scan, point, Is.WHITE)) or 0x7F <= point < 0xA0
    return point if utf8.is_scalar(point) and not is_control else 0

"""Finding things in bytes, and in the page's source."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel.codes import ONE_IN_EACH_BYTE, Byte, Is
from kg.loaders.wikitext.kernel.state import Scan

NO_NODE = -1
_MOST_DIGITS = 9


def is_a(scan: Scan, byte: int, classes: int) -> bool:
    return scan.tables.byte_classes[byte] & classes != 0


def find(scan: Scan, at: int, end: int, classes: int) -> int:
    """The first byte of one of these classes, or `end`."""
    while at < end and not is_a(scan, scan.source[at], classes):
        at += 1
    return at


def skip(scan: Scan, at: int, end: int, classes: int) -> int:
    """The first byte of none of these classes, or `end`."""
    while at < end and is_a(scan, scan.source[at], classes):
        at += 1
    return at


def trim_end(scan: Scan, start: int, end: int) -> int:
    while end > start and is_a(scan, scan.source[end - 1], Is.WHITE):
        end -= 1
    return end


def word_end(scan: Scan, at: int, end: int) -> int:
    """Where a run of ASCII letters, digits and hyphens ends."""
    while at < end and (is_a(scan, scan.source[at], Is.ALPHANUMERIC) or scan.source[at] == Byte.HYPHEN):
        at += 1
    return at


def number(scan: Scan, start: int, end: int) -> int:
    """What the first digits of a range spell, or 0."""
    value = 0
    for at in range(start, skip(scan, start, min(end, start + _MOST_DIGITS), Is.DIGIT)):
        value = 10 * value + scan.source[at] - Byte.ZERO
    return value


def has_byte_below(eight: int, limit: int) -> bool:
    return (eight - limit * ONE_IN_EACH_BYTE) & ~eight & ONE_IN_EACH_BYTE << 7 != 0


def find_byte(data: Bytes, at: int, end: int, byte: int) -> int:
    while at + 8 <= end and not has_byte_below(data.eight_bytes(at) ^ byte * ONE_IN_EACH_BYTE, 1):
        at += 8
    while at < end and data[at] != byte:
        at += 1
    return at


def find_pair(data: Bytes, at: int, end: int, first: int, second: int) -> int:
    at = find_byte(data, at, end, first)
    while at < end and data[at + 1] != second:
        at = find_byte(data, at + 1, end, first)
    return at


def has_pair(data: Bytes, at: int, first: int, second: int) -> bool:
    return data[at] == first and data[at + 1] == second


def run_length(data: Bytes, start: int, end: int, byte: int) -> int:
    at = start
    while at < end and data[at] == byte:
        at += 1
    return at - start


def same(one: Bytes, start: int, end: int, other: Bytes, other_start: int, other_end: int) -> bool:
    if end - start != other_end - other_start:
        return False
    while start < end and one[start] == other[other_start]:
        start += 1
        other_start += 1
    return start == end


def node_at(scan: Scan, at: int) -> int:
    """The index of the closed node that starts here, or NO_NODE."""
    index = scan.node_at[at]
    if 0 <= index < len(scan.nodes) and scan.nodes[index].start == at and scan.nodes[index].end:
        return index
    return NO_NODE


def step_over(scan: Scan, at: int) -> int:
    """The position after the node, or else the byte, that starts here."""
    index = node_at(scan, at)
    return at + 1 if index == NO_NODE else scan.nodes[index].end


def find_outside(scan: Scan, at: int, end: int, classes: int) -> int:
    """Like `find`, but blind to what is inside nodes."""
    while True:
        at = find(scan, at, end, classes | Is.NODE_START)
        if at >= end:
            return end
        byte = scan.source[at]
        if is_a(scan, byte, classes) and (
            not is_a(scan, byte, Is.NODE_START) or node_at(scan, at) == NO_NODE
        ):
            return at
        at = step_over(scan, at)


def is_comment(scan: Scan, at: int) -> bool:
    source = scan.source
    return has_pair(source, at, Byte.LESS, Byte.BANG) and has_pair(source, at + 2, Byte.HYPHEN, Byte.HYPHEN)


def skip_with_comments(scan: Scan, at: int, end: int, classes: int) -> int:
    at = skip(scan, at, end, classes)
    while at < end and is_comment(scan, at):
        at = skip(scan, step_over(scan, at), end, classes)
    return min(at, end)


def content_end(scan: Scan, at: int, end: int) -> int:
    """Where a range ends without its last white space and comments."""
    last = at
    while at < end:
        stop = find(scan, at, end, Is.NODE_START)
        if trim_end(scan, at, stop) > at:
            last = trim_end(scan, at, stop)
        if stop == end:
            break
        at = step_over(scan, stop)
        if not is_comment(scan, stop):
            last = at
    return last

"""Looking up the words that mean something on a wiki."""

from kg.loaders.native.layout import Bytes, Ints
from kg.loaders.wikitext.kernel import search, utf8
from kg.loaders.wikitext.kernel.codes import Table
from kg.loaders.wikitext.kernel.state import Scan

MISSING = 0
MAX_KEY_BYTES = 300
_HASH_MULTIPLIER = 0x100000001B3
_HASH_MIXER = 0x2545F4914F6CDD1D


def clear_slots(slots: Ints, entries: int) -> None:
    """Make an empty hash table that this many entries fill by less than half."""
    size = 2
    while size <= 2 * entries:
        size *= 2
    slots.resize(size)
    for slot in range(size):
        slots[slot] = MISSING


def first_slot(scan: Scan, slots: Ints, data: Bytes, start: int, end: int) -> int:
    value = scan.hash_seed
    for at in range(start, end):
        value = (value ^ data[at]) * _HASH_MULTIPLIER
    return (value * _HASH_MIXER >> 32) & (len(slots) - 1)


def next_slot(slots: Ints, slot: int) -> int:
    return (slot + 1) & (len(slots) - 1)


def build_index(scan: Scan) -> None:
    keys = scan.tables.keys
    clear_slots(scan.slots, len(scan.tables.numbers))
    for entry in range(1, len(scan.tables.numbers)):
        slot = first_slot(scan, scan.slots, keys.data, keys.offsets[entry], keys.offsets[entry + 1])
        while scan.slots[slot] != MISSING:
            slot = next_slot(scan.slots, slot)
        scan.slots[slot] = entry


def begin_key(scan: Scan, table: int) -> None:
    scan.key.resize(0)
    scan.key.append(table)


def add_lower_case(scan: Scan, data: Bytes, at: int, end: int) -> None:
    end = min(end, at + MAX_KEY_BYTES)
    while at < end:
        point = utf8.decode(data, at)
        utf8.encode(scan.key, point + scan.tables.lower_case[point])
        at += utf8.width(point)


def find_key(scan: Scan) -> int:
    """The entry for `scan.key`, or MISSING."""
    keys, key = scan.tables.keys, scan.key
    slot = first_slot(scan, scan.slots, key, 0, len(key))
    while True:
        entry = scan.slots[slot]
        if entry == MISSING or search.same(
            key, 0, len(key), keys.data, keys.offsets[entry], keys.offsets[entry + 1]
        ):
            return entry
        slot = next_slot(scan.slots, slot)


def find_again(scan: Scan, table: int) -> int:
    """Look for the last key in another table."""
    scan.key[0] = table
    return find_key(scan)


def find_exact(scan: Scan, table: int, data: Bytes, start: int, end: int) -> int:
    begin_key(scan, table)
    scan.key.extend(data, start, min(end, start + MAX_KEY_BYTES))
    return find_key(scan)


def find_any_case(scan: Scan, table: int, data: Bytes, start: int, end: int) -> int:
    begin_key(scan, table)
    add_lower_case(scan, data, start, end)
    return find_key(scan)


def keyword(scan: Scan, start: int, end: int) -> int:
    """The `Keyword` in this range of the source, or 0."""
    return scan.tables.numbers[find_any_case(scan, Table.KEYWORD, scan.source, start, end)]

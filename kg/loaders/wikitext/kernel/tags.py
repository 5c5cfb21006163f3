"""HTML tags in running text."""

from kg.loaders.wikitext.kernel import blocks, lexicon, search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is, Mode, Table, Tag
from kg.loaders.wikitext.kernel.state import Scan


def find_name(scan: Scan, start: int, end: int) -> int:
    """The entry of the tag whose name starts here, or MISSING."""
    at = search.skip(scan, start, end, Is.ALPHANUMERIC)
    if at == start or not search.is_a(scan, scan.source[at], Is.TAG_NAME_END):
        return lexicon.MISSING
    return lexicon.find_any_case(scan, Table.TAG, scan.source, start, at)


def closes(scan: Scan, at: int, entry: int) -> bool:
    """Whether the `</` here starts the closing tag of this entry."""
    end = len(scan.source)
    after = search.skip(scan, search.skip(scan, at + 2, end, Is.ALPHANUMERIC), end, Is.WHITE)
    return scan.source[after] == Byte.GREATER and find_name(scan, at + 2, end) == entry


def _treatment(scan: Scan, at: int, end: int) -> int:
    return scan.tables.numbers[find_name(scan, at + 1 + _is_closing(scan, at), end)]


def _is_closing(scan: Scan, at: int) -> bool:
    return scan.source[at + 1] == Byte.SLASH


def render(scan: Scan, start: int, end: int) -> int:
    """Act on the tag that starts here. Returns the position after it, or `start` if it is none."""
    treatment = _treatment(scan, start, end)
    if not treatment:
        return start
    close = search.find_outside(scan, start + 1, end, Is.LESS | Is.GREATER)
    if close == end or scan.source[close] != Byte.GREATER:
        return start
    opens = not _is_closing(scan, start)
    if treatment == Tag.BREAK:
        writer.break_line(scan, scan.writer.in_item)
    elif Tag.BLOCK <= treatment < Tag.OPAQUE:
        writer.break_line(scan, opens and treatment == Tag.ITEM)
    if opens and treatment == Tag.TABLE:
        return _table_end(scan, close + 1, end)
    if opens and treatment == Tag.HEADING and scan.writer.mode == Mode.PROSE:
        return _heading(scan, start, close + 1, end)
    return close + 1


def _table_end(scan: Scan, at: int, end: int) -> int:
    """Where the tag that closes a table starts. A heading ends one that was left open."""
    depth = 1
    while True:
        at = search.find_outside(scan, at, end, Is.LESS | Is.NEWLINE)
        if at == end or blocks.ends_any_table(scan, at):
            return at
        if scan.source[at] == Byte.LESS and _treatment(scan, at, end) == Tag.TABLE:
            depth += -1 if _is_closing(scan, at) else 1
            if depth == 0:
                return at
        at += 1


def _heading(scan: Scan, tag: int, start: int, end: int) -> int:
    at = search.find_outside(scan, start, end, Is.LESS | Is.NEWLINE)
    while at < end and scan.source[at] == Byte.LESS and _treatment(scan, at, end) != Tag.HEADING:
        at = search.find_outside(scan, at + 1, end, Is.LESS | Is.NEWLINE)
    blocks.add_heading(scan, start, at, scan.source[tag + 2] - Byte.ZERO)
    return at

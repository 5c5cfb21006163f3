"""HTML tags in running text."""

from kg.loaders.wikitext.kernel import attributes, blocks, lexicon, scripts, search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is, Mode, Table, Tag
from kg.loaders.wikitext.kernel.state import Scan

# From the slash of a fraction to its subscript, as in `&frasl;<sub>`.
_LONGEST_SLASH = 7


def find_name(scan: Scan, start: int, end: int) -> int:
    """The entry of the tag whose name starts here, or MISSING."""
    at = search.word_end(scan, start, end)
    if at == start or not search.is_a(scan, scan.source[at], Is.TAG_NAME_END):
        return lexicon.MISSING
    return lexicon.find_any_case(scan, Table.TAG, scan.source, start, at)


def closes(scan: Scan, at: int, entry: int) -> bool:
    """Whether the `</` here starts the closing tag of this entry."""
    end = len(scan.source)
    after = search.skip(scan, search.word_end(scan, at + 2, end), end, Is.WHITE)
    return scan.source[after] == Byte.GREATER and find_name(scan, at + 2, end) == entry


def entry_at(scan: Scan, at: int, end: int) -> int:
    """The entry of the opening or closing tag that starts here, or MISSING."""
    return find_name(scan, at + 1 + is_closing(scan, at), end)


def treatment_at(scan: Scan, at: int, end: int) -> int:
    return scan.tables.numbers[entry_at(scan, at, end)]


def is_closing(scan: Scan, at: int) -> bool:
    return scan.source[at + 1] == Byte.SLASH


def read(scan: Scan, start: int, end: int) -> int:
    """Read the attributes of the tag that starts here. Returns the position after it, or else `start`."""
    close = search.find_outside(scan, start + 1, end, Is.LESS | Is.GREATER)
    if close == end or scan.source[close] != Byte.GREATER:
        return start
    attributes.read(scan, search.word_end(scan, start + 2, close), close)
    return close + 1


def render(scan: Scan, start: int, end: int) -> int:
    """Act on the tag that starts here. Returns the position after it, or `start` if it is none."""
    entry = entry_at(scan, start, end)
    treatment = scan.tables.numbers[entry]
    after = read(scan, start, end) if treatment else start
    if after == start:
        return start
    if treatment == Tag.BREAK:
        writer.break_line(scan, scan.writer.in_item)
        return after
    if Tag.BLOCK <= treatment < Tag.OPAQUE:
        writer.break_line(scan, treatment == Tag.ITEM and not is_closing(scan, start))
    if not is_closing(scan, start):
        return after if scan.source[after - 2] == Byte.SLASH else _open(scan, entry, start, after, end)
    if treatment == Tag.SUPERSCRIPT and _is_over_slash(scan, after, end):
        scripts.end_numerator(scan)
    elif treatment == Tag.SUPERSCRIPT:
        scripts.end_superscript(scan)
    elif treatment == Tag.SUBSCRIPT:
        scripts.end_subscript(scan)
    return after


def _open(scan: Scan, entry: int, start: int, content: int, end: int) -> int:
    treatment = scan.tables.numbers[entry]
    if scan.attributes.is_hidden:
        writer.drop(scan)
        close = element_end(scan, entry, content, end)
        return read(scan, close, end) if scan.source[close] == Byte.LESS else close
    if treatment == Tag.TABLE:
        close = element_end(scan, entry, content, end)
        blocks.note_table(scan, content, close, False)
        return close
    if treatment == Tag.HEADING and scan.writer.mode == Mode.PROSE:
        return _heading(scan, start, content, end)
    if treatment == Tag.SUPERSCRIPT or treatment == Tag.SUBSCRIPT:
        scripts.begin(scan)
    return content


def _is_over_slash(scan: Scan, at: int, end: int) -> bool:
    """Whether a slash and a subscript follow, as in `<sup>1</sup>/<sub>2</sub>`."""
    tag = search.find(scan, at, min(end, at + _LONGEST_SLASH), Is.LESS)
    is_slash = tag > at and not search.is_a(scan, scan.source[tag - 1], Is.ALPHANUMERIC | Is.WHITE)
    return is_slash and scan.source[tag] == Byte.LESS and treatment_at(scan, tag, end) == Tag.SUBSCRIPT


def element_end(scan: Scan, entry: int, at: int, end: int) -> int:
    """Where the tag that closes an element starts.

    A heading ends one that was left open, and so does an empty line if it is no block.
    """
    is_block = scan.tables.numbers[entry] >= Tag.BLOCK
    depth = 1
    while True:
        at = search.find_outside(scan, at, end, Is.LESS | Is.NEWLINE)
        if at == end or blocks.ends_any_table(scan, at):
            return at
        if not is_block and search.has_pair(scan.source, at, Byte.NEWLINE, Byte.NEWLINE):
            return at
        if scan.source[at] == Byte.LESS and entry_at(scan, at, end) == entry:
            depth += -1 if is_closing(scan, at) else 1
            if depth == 0:
                return at
        at += 1


def _heading(scan: Scan, tag: int, start: int, end: int) -> int:
    at = search.find_outside(scan, start, end, Is.LESS | Is.NEWLINE)
    while at < end and scan.source[at] == Byte.LESS and treatment_at(scan, at, end) != Tag.HEADING:
        at = search.find_outside(scan, at + 1, end, Is.LESS | Is.NEWLINE)
    blocks.add_heading(scan, start, at, scan.source[tag + 2] - Byte.ZERO)
    return at

"""What the start of a line makes of it: a paragraph, a list item, a heading or a table."""

from kg.loaders.wikitext.kernel import attributes, search, writer
from kg.loaders.wikitext.kernel.codes import Byte, Is, Kind, Mode, Role
from kg.loaders.wikitext.kernel.state import Frame, Scan, WikiNode

_DEEPEST_HEADING = 6
_SHORTEST_RULE = 4


def begin_line(scan: Scan, frame: Frame, start: int) -> int:
    """Act on the line that starts here. Returns where its text starts, or the end of what is left out."""
    source, end = scan.source, frame.end
    frame.line, frame.quotes_counted = start, False
    first = search.skip_with_comments(scan, start, end, 0)
    at = search.skip_with_comments(scan, first, end, Is.BLANK)
    if at == end:
        return end
    if source[at] == Byte.NEWLINE and search.skip(scan, start, end, Is.BLANK) < at:
        # A line with only a comment is no line at all.
        return at
    is_item = search.is_a(scan, source[first], Is.LIST_MARK)
    if is_item or frame.in_item or scan.writer.in_poem or source[at] == Byte.NEWLINE:
        writer.break_line(scan, is_item or scan.writer.in_poem)
    else:
        writer.space(scan)
    frame.in_item = is_item
    if is_item:
        return search.skip(scan, first, end, Is.LIST_MARK)
    if source[first] == Byte.EQUALS:
        return _heading(scan, first, end)
    if search.run_length(source, first, end, Byte.HYPHEN) >= _SHORTEST_RULE:
        writer.break_line(scan, False)
        return first + search.run_length(source, first, end, Byte.HYPHEN)
    if source[at] == Byte.PIPE or (source[at] == Byte.BANG and _is_header_row(scan, frame)):
        return skip_row(scan, frame, at)
    return at


def _line_end(scan: Scan, at: int, end: int) -> int:
    return search.find_outside(scan, at, end, Is.NEWLINE)


def _heading(scan: Scan, start: int, end: int) -> int:
    line_end = _line_end(scan, start, end)
    last = search.content_end(scan, start, line_end)
    level = 0
    while (
        level < _DEEPEST_HEADING
        and start + level + 1 < last - level - 1
        and scan.source[start + level] == Byte.EQUALS
        and scan.source[last - level - 1] == Byte.EQUALS
    ):
        level += 1
    if level == 0:
        return start
    writer.break_line(scan, False)
    if scan.writer.mode == Mode.PROSE:
        add_heading(scan, start + level, last - level, level)
    return line_end


def add_heading(scan: Scan, start: int, end: int, level: int) -> None:
    heading = scan.headings.add()
    heading.start, heading.end, heading.level = start, end, level
    length = writer.keep(scan)
    # The line end that is due belongs to the section before.
    heading.offset = length + (length > 0)


def starts_row(scan: Scan, node: WikiNode, end: int) -> bool:
    """Whether the cells after this node, which starts a line, show that it is a template that opens a row."""
    if node.kind != Kind.TEMPLATE or node.meaning != Role.UNKNOWN:
        return False
    bar = search.find_outside(scan, node.end, end, Is.PIPE | Is.NEWLINE)
    return bar < end and search.has_pair(scan.source, bar, Byte.PIPE, Byte.PIPE)


def _is_header_row(scan: Scan, frame: Frame) -> bool:
    """Whether a line that starts with `!` looks like a table's, and not like a sentence on the !Kung."""
    previous_end = frame.line - 1
    if 0 < previous_end == frame.row_end or scan.source[previous_end - 1] == Byte.CLOSE_BRACE:
        return True
    return scan.source[search.find_outside(scan, frame.line, frame.end, Is.PIPE | Is.NEWLINE)] == Byte.PIPE


def skip_row(scan: Scan, frame: Frame, at: int) -> int:
    """Skip a row of a table that a template has opened."""
    writer.break_line(scan, False)
    if search.has_pair(scan.source, at, Byte.PIPE, Byte.CLOSE_BRACE):
        scan.found_tables[len(scan.found_tables) - 1].is_open = False
        return min(at + 2, frame.end)
    frame.row_end = _line_end(scan, at, frame.end)
    if scan.writer.mode == Mode.PROSE and scan.source[frame.line - 1] == Byte.NEWLINE:
        _note_row(scan, frame.line - 1, frame.row_end)
    return frame.row_end


def _note_row(scan: Scan, start: int, end: int) -> None:
    """Rows with no text between them are of one table."""
    last = scan.found_tables[len(scan.found_tables) - 1]
    if last.is_open and last.offset == writer.keep(scan) and last.section == len(scan.headings):
        last.end = end
    else:
        note_table(scan, start, end, True)


def note_table(scan: Scan, start: int, end: int, is_open: bool) -> None:
    """Leave the rows in this range for later, if they stand in the text or in another table."""
    if scan.writer.mode == Mode.PROSE or scan.writer.mode == Mode.CELL:
        table = scan.found_tables.add()
        table.start, table.end, table.is_open = start, end, is_open
        table.offset, table.section = writer.keep(scan), len(scan.headings)


def skip_table(scan: Scan, start: int, end: int) -> int:
    """The position after the table that starts here, or `start` if none does."""
    source = scan.source
    if start + 1 >= end or source[start + 1] != Byte.PIPE or not _may_start_table(scan, start):
        return start
    writer.break_line(scan, False)
    rows, after = _line_end(scan, start, end), table_end(scan, start, end)
    attributes.read(scan, start, rows)
    if not scan.attributes.is_hidden:
        note_table(scan, rows, after, False)
    return after


def table_end(scan: Scan, at: int, end: int) -> int:
    """The position after the table whose `{|` is here."""
    source = scan.source
    depth = 1
    while depth:
        at = _line_end(scan, at, end)
        if at == end or ends_any_table(scan, at):
            return at
        at = search.skip_with_comments(scan, at + 1, end, Is.BLANK | Is.COLON)
        if search.has_pair(source, at, Byte.OPEN_BRACE, Byte.PIPE):
            depth += 1
        elif search.has_pair(source, at, Byte.PIPE, Byte.CLOSE_BRACE):
            depth -= 1
            at = min(at + 2, end)
        elif _is_closing_template(scan, at):
            depth -= 1
    return at


def _may_start_table(scan: Scan, at: int) -> bool:
    """Whether only indentation is before this on its line, or markup that may end in a line end."""
    while search.is_a(scan, scan.source[at - 1], Is.BLANK | Is.COLON):
        at -= 1
    before = scan.source[at - 1]
    return at == 0 or search.is_a(scan, before, Is.NEWLINE | Is.GREATER | Is.NODE_EDGE | Is.PIPE | Is.EQUALS)


def _is_closing_template(scan: Scan, at: int) -> bool:
    node = scan.nodes[search.node_at(scan, at)]
    return node.kind == Kind.TEMPLATE and node.meaning == Role.TABLE_END


def ends_any_table(scan: Scan, at: int) -> bool:
    """Whether a heading follows this line end. An unknown template may have closed the table."""
    return scan.source[at] == Byte.NEWLINE and search.has_pair(scan.source, at + 1, Byte.EQUALS, Byte.EQUALS)

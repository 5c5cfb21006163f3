"""Splitting a table into its cells, whether it is written with bars or with tags."""

from kg.loaders.wikitext.kernel import attributes, blocks, lexicon, search, tags
from kg.loaders.wikitext.kernel.codes import Byte, Is, Keyword, Tag
from kg.loaders.wikitext.kernel.state import Cell, Scan


def split(scan: Scan, at: int, end: int) -> None:
    """Fill `scan.grid` with the cells of a range, and count its rows. A table within is part of its cell."""
    grid = scan.grid
    grid.cells.resize(0)
    grid.height = grid.line_tag = 0
    grid.row_has_cells = grid.row_is_hidden = False
    while True:
        at = search.find_outside(scan, at, end, Is.NEWLINE | Is.LESS | Is.PIPE | Is.BANG)
        if at == end:
            break
        if scan.source[at] == Byte.NEWLINE:
            at = _line(scan, at, end)
        elif scan.source[at] == Byte.LESS:
            at = _tag(scan, at, end)
        else:
            at = _separator(scan, at) if grid.line_tag else at + 1
    _close(scan, end)


def _line(scan: Scan, newline: int, end: int) -> int:
    source, grid = scan.source, scan.grid
    grid.line_tag = 0
    at = search.skip_with_comments(scan, newline + 1, end, Is.BLANK)
    indented = search.skip(scan, at, end, Is.BLANK | Is.COLON)
    if indented < end and search.has_pair(source, indented, Byte.OPEN_BRACE, Byte.PIPE):
        return blocks.table_end(scan, indented, end)
    if at == end or not search.is_a(scan, source[at], Is.PIPE | Is.BANG):
        return at
    _close(scan, newline)
    if search.has_pair(source, at, Byte.PIPE, Byte.CLOSE_BRACE):
        return at + 2
    if search.has_pair(source, at, Byte.PIPE, Byte.HYPHEN):
        line_end = search.find_outside(scan, at, end, Is.NEWLINE)
        attributes.read(scan, at, line_end)
        _begin_row(scan)
        return line_end
    is_caption = search.has_pair(source, at, Byte.PIPE, Byte.PLUS)
    grid.line_tag = Tag.CAPTION if is_caption else Tag.CELL if source[at] == Byte.PIPE else Tag.HEADER_CELL
    return _open(scan, grid.line_tag, at + 1 + is_caption).start


def _separator(scan: Scan, at: int) -> int:
    source, grid = scan.source, scan.grid
    if source[at + 1] == source[at] and (source[at] == Byte.PIPE or grid.line_tag == Tag.HEADER_CELL):
        _close(scan, at)
        return _open(scan, grid.line_tag, at + 2).start
    if source[at] == Byte.PIPE and grid.awaits_attributes:
        cell = grid.cells[len(grid.cells) - 1]
        attributes.read(scan, cell.start, at)
        _take_attributes(scan, cell, at + 1)
    return at + 1


def _tag(scan: Scan, start: int, end: int) -> int:
    entry = tags.entry_at(scan, start, end)
    treatment = scan.tables.numbers[entry]
    after = tags.read(scan, start, end) if Tag.TABLE <= treatment <= Tag.CELL else start
    if after == start:
        return start + 1
    opens = not tags.is_closing(scan, start)
    if treatment == Tag.TABLE:
        return tags.element_end(scan, entry, after, end) if opens else after
    _close(scan, start)
    scan.grid.line_tag = 0
    if treatment == Tag.ROW:
        _begin_row(scan)
    elif opens:
        _take_attributes(scan, _open(scan, treatment, after), after)
    return after


def _begin_row(scan: Scan) -> None:
    scan.grid.row_has_cells, scan.grid.row_is_hidden = False, scan.attributes.is_hidden


def _open(scan: Scan, tag: int, start: int) -> Cell:
    grid = scan.grid
    if tag != Tag.CAPTION and not grid.row_has_cells:
        grid.height += 1
        grid.row_has_cells = True
    cell = grid.cells.add()
    cell.tag, cell.start, cell.is_hidden = tag, start, grid.row_is_hidden
    cell.row, cell.rows, cell.columns = grid.height - 1, 1, 1
    grid.awaits_attributes = True
    return cell


def _take_attributes(scan: Scan, cell: Cell, content: int) -> None:
    found = scan.attributes
    cell.start, cell.rows, cell.columns = content, found.rows, found.columns
    cell.is_hidden = cell.is_hidden or found.is_hidden
    scan.grid.awaits_attributes = False


def _close(scan: Scan, end: int) -> None:
    cells = scan.grid.cells
    cell = cells[len(cells) - 1]
    if not len(cells) or cell.end:
        return
    cell.end = end
    # In `| rowspan=2 {{yes}}` the template brings the bar.
    if scan.grid.awaits_attributes and _starts_with_attribute(scan, cell):
        template = search.find(scan, cell.start, end, Is.NODE_START)
        attributes.read(scan, cell.start, template)
        _take_attributes(scan, cell, template)


def _starts_with_attribute(scan: Scan, cell: Cell) -> bool:
    name = search.skip(scan, cell.start, cell.end, Is.BLANK)
    name_end = search.skip(scan, name, cell.end, Is.LETTER)
    if scan.source[search.skip(scan, name_end, cell.end, Is.BLANK)] != Byte.EQUALS:
        return False
    return 0 < lexicon.keyword(scan, name, name_end) <= Keyword.LAYOUT

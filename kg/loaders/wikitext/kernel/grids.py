"""Laying a table's cells out in rows and columns, as a browser does."""

from kg.loaders.native.layout import Bytes
from kg.loaders.wikitext.kernel import cells, columns, render, search, writer
from kg.loaders.wikitext.kernel.codes import ABSENT, SLOTS_PER_BYTE, SPARE_SLOTS, Byte, Is, Mode, Tag
from kg.loaders.wikitext.kernel.state import Cell, FoundTable, Grid, Scan

# Each level reads what is inside it again, and each slot repeats its cell. These keep both linear.
_DEEPEST = 8
_MOST_GROWTH = 16


def add_tables(scan: Scan, first: int, depth: int) -> None:
    """Add the found tables from `first` on, each followed by those inside it."""
    found = scan.found_tables
    last = len(found)
    for index in range(first, last):
        table = found[index]
        cells.split(scan, table.start, table.end)
        _render_cells(scan)
        size = table.end - table.start
        _lay_out(scan.grid, SLOTS_PER_BYTE * size + SPARE_SLOTS)
        _add_table(scan, table, _MOST_GROWTH * (size + SPARE_SLOTS))
        for inner in range(last, len(found)):
            found[inner].offset, found[inner].section = table.offset, table.section
        if depth < _DEEPEST:
            add_tables(scan, last, depth + 1)
        found.resize(last)


def _render_cells(scan: Scan) -> None:
    grid, out = scan.grid, scan.writer
    grid.text.resize(0)
    for index in range(len(grid.cells)):
        cell = grid.cells[index]
        start = cell.end if cell.is_hidden else search.skip(scan, cell.start, cell.end, Is.BLANK)
        writer.begin(scan, Mode.CELL)
        found = len(scan.found_tables)
        render.render_inline(scan, start, cell.end)
        if not len(out.text) and start < cell.end and found == len(scan.found_tables):
            out.is_second_try = True
            render.render_inline(scan, start, cell.end)
        writer.break_line(scan, False)
        cell.text = len(grid.text)
        grid.text.extend(out.text, 0, len(out.text))
        cell.text_end = len(grid.text)


def _lay_out(grid: Grid, most_slots: int) -> None:
    """Fill the slots. The table is as wide as the last column in which a cell starts."""
    grid.stride = min(_most_columns(grid), most_slots // max(grid.height, 1))
    grid.slots.resize(grid.height * grid.stride)
    for slot in range(len(grid.slots)):
        grid.slots[slot] = ABSENT
    grid.width = row = column = 0
    for index in range(len(grid.cells)):
        cell = grid.cells[index]
        if cell.tag == Tag.CAPTION:
            continue
        row, column = cell.row, column if cell.row == row else 0
        while column < grid.stride and grid.slots[row * grid.stride + column] != ABSENT:
            column += 1
        cell.column = column
        if column < grid.stride:
            grid.width = max(grid.width, column + 1)
        stop = min(column + cell.columns, grid.stride)
        while column < stop and grid.slots[row * grid.stride + column] == ABSENT:
            for covered in range(row, min(row + cell.rows, grid.height)):
                grid.slots[covered * grid.stride + column] = index
            column += 1


def _most_columns(grid: Grid) -> int:
    """The widest row, were all the cells that span rows beside it."""
    widest = row = width = spanning = 0
    for index in range(len(grid.cells)):
        cell = grid.cells[index]
        row, width = cell.row, (width if cell.row == row else 0) + cell.columns
        widest = max(widest, width)
        spanning += cell.columns * (cell.rows > 1)
    return widest + spanning


def _index_at(grid: Grid, row: int, column: int) -> int:
    return grid.slots[row * grid.stride + column]


def _cell_at(grid: Grid, row: int, column: int) -> Cell:
    """An empty slot has a cell with no tag and no text."""
    return grid.cells[_index_at(grid, row, column)]


def _has_text(grid: Grid, row: int) -> bool:
    column = 0
    while column < grid.width and _cell_at(grid, row, column).text == _cell_at(grid, row, column).text_end:
        column += 1
    return column < grid.width


def _is_header(grid: Grid, row: int) -> bool:
    """The corner above the rows' own headers is often an empty cell of the plain kind."""
    for column in range(grid.width):
        cell = _cell_at(grid, row, column)
        if cell.tag == Tag.CELL and (column > 0 or cell.text < cell.text_end):
            return False
    return True


def _is_one_cell(grid: Grid, row: int) -> bool:
    return grid.width > 1 and _index_at(grid, row, 0) == _index_at(grid, row, grid.width - 1)


def _add_table(scan: Scan, table: FoundTable, room: int) -> None:
    """`room` is how many bytes its cells may take before a span stops repeating them."""
    grid, result = scan.grid, scan.columns.tables
    row = 0
    while row < grid.height and not _has_text(grid, row):
        row += 1
    if row == grid.height:
        return
    first = _add_caption(scan, row)
    body = first
    while body < grid.height and _is_header(grid, body) and not _is_one_cell(grid, body):
        body += 1
    if body == grid.height:
        body = min(body, first + 1)
    for column in range(grid.width if body > first else 0):
        room -= _add_header(scan, column, first, body, room)
    columns.end_list(result.header_ends, result.header)
    for row in range(body, grid.height):
        if _has_text(grid, row):
            room -= _add_row(scan, row, room)
    result.row_ends.append(len(result.cell_ends) - 1)
    result.start.append(table.offset)
    result.section.append(table.section)


def _add_caption(scan: Scan, row: int) -> int:
    """A header across the whole of this first row is part of it. Returns the row after the caption."""
    grid, caption = scan.grid, scan.columns.tables.caption
    start = len(caption.data)
    for index in range(len(grid.cells)):
        if grid.cells[index].tag == Tag.CAPTION:
            _append_words(grid, caption.data, start, grid.cells[index])
    if row + 1 < grid.height and _is_one_cell(grid, row) and _is_header(grid, row):
        _append_words(grid, caption.data, start, _cell_at(grid, row, 0))
        row += 1
    columns.end_string(caption)
    return row


def _add_header(scan: Scan, column: int, first: int, body: int, room: int) -> int:
    """Join what the header's rows say of a column. Returns its length."""
    grid, header = scan.grid, scan.columns.tables.header
    start = len(header.data)
    for row in range(first, body):
        cell = _cell_at(grid, row, column)
        if (cell.row == row or row == first) and (room > 0 or cell.column == column):
            _append_words(grid, header.data, start, cell)
    columns.end_string(header)
    return len(header.data) - start


def _add_row(scan: Scan, row: int, room: int) -> int:
    """Returns its length."""
    grid, result = scan.grid, scan.columns.tables
    start = len(result.cell.data)
    for column in range(grid.width):
        cell = _cell_at(grid, row, column)
        if len(result.cell.data) - start < room or (cell.row == row and cell.column == column):
            result.cell.data.extend(grid.text, cell.text, cell.text_end)
        columns.end_string(result.cell)
    columns.end_list(result.cell_ends, result.cell)
    return len(result.cell.data) - start


def _append_words(grid: Grid, data: Bytes, start: int, cell: Cell) -> None:
    """Add a cell's text to the line that starts here."""
    if cell.text < cell.text_end and len(data) > start:
        data.append(Byte.SPACE)
    for at in range(cell.text, cell.text_end):
        data.append(Byte.SPACE.value if grid.text[at] == Byte.NEWLINE else grid.text[at])

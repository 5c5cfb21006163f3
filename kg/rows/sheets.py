"""A user's file as a grid of text cells, whatever it was saved as."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.csv

from kg import progress
from kg.errors import InputError
from kg.rows.plain_text import name_of, opened
from kg.rows.printed import printed_rows
from kg.rows.writing import write_csv

MAX_BYTES = 1 << 30
MOST_COLUMNS = 16_384
"""As in a spreadsheet."""
HEAD_ROWS = 100
"""The header must be among so many rows."""

_SEPARATORS = "\t;,|"
"""The rarer in titles and numbers, the earlier."""
_MOST_MISSING_CELLS = 20_000_000
_SNIFFED_CHARACTERS = 300
_MARKDOWN_FENCE = "```"
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_QUOTED_NAMES = re.compile(r'"[^"\n]+"(?:,"[^"\n]+")+\r?\n')
_LINE_END = re.compile(r"\r\n?|\n")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Record(NamedTuple):
    line: int
    cells: list[str]
    end: int
    """Where in the text the next one starts."""
    last_line: int
    number: int
    """From 1, counting empty rows too: a workbook's row."""

    def cell(self, column: int) -> str:
        """A row may lack its last cells, which are then empty."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    text: str
    """Strict CSV."""
    separator: str
    content: bytes = field(repr=False)
    """The whole file, as it was read."""
    encoding: str = ""
    """That of a text file that is a table as it stands, and not JSON or aligned text."""
    title: str = ""
    """That of a workbook's sheet."""
    numbers: Sequence[int] = field(default=(), repr=False)
    """Those of a workbook's rows, of which `text` has only the filled ones."""

    @property
    def decimal_mark(self) -> str | None:
        """Those who separate cells by semicolons may separate thousands by points."""
        return None if self.separator == ";" else "."

    def lines(self) -> list[str]:
        """Those of a text file, as they were written."""
        return _LINE_END.split(unicodedata.normalize("NFC", self.content.decode(self.encoding)))

    def head(self) -> list[Record]:
        return list(islice(self.records(), HEAD_ROWS))

    def columns_below(self, header: Record) -> list[pa.ChunkedArray]:
        if len(header.cells) > MOST_COLUMNS:
            raise InputError(
                f"{self.name}, line {header.line}: a table may have {MOST_COLUMNS:,} columns, and this has "
                f"{len(header.cells):,}. Put each row on a line of its own."
            )
        names = list(map(str, range(len(header.cells))))
        body = self.text[header.end :].encode() + b"\n"
        parsing = pyarrow.csv.ParseOptions(
            delimiter=self.separator,
            newlines_in_values=True,
            invalid_row_handler=lambda row: (
                "error" if row.text.replace(self.separator, "").strip() else "skip"
            ),
        )
        try:
            return pyarrow.csv.read_csv(
                pa.BufferReader(body),
                pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=len(body) + 1),
                parsing,
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
            ).columns
        except pa.ArrowInvalid:
            return self._ragged_columns(header)

    def records_below(self, header: Record) -> Iterator[Record]:
        return (record for record in self.records() if record.line > header.line)

    def line_of(self, header: Record, column: int, cell: str) -> int:
        """The first line below the header with this cell in this column."""
        below = self.records_below(header)
        return next((each.line for each in below if each.cell(column) in (cell, f"'{cell}")), header.line)

    def _ragged_columns(self, header: Record) -> list[pa.ChunkedArray]:
        """Arrow reads only rows that are as long as the header."""
        width, records = len(header.cells), list(self.records_below(header))
        if len(records) * width > len(self.text) + _MOST_MISSING_CELLS:
            raise InputError(f"{self.name}: the rows are far shorter than the header. Shorten the header.")
        for line, cells, *_ in records:
            if len(cells) > width:
                raise InputError(
                    f"{self.name}, line {line}: {self.separator.join(cells)[:80]!r} has {len(cells)} cells, "
                    f"and the header has {width}. Put quotes around a cell that holds {self.separator!r}."
                )
        return [pa.chunked_array([[each.cell(at) for each in records]], pa.string()) for at in range(width)]

    def records(self) -> Iterator[Record]:
        """The rows that are not empty."""
        end = 0

        def lines() -> Iterator[str]:
            nonlocal end
            for line in _LINE.finditer(self.text):
                end = line.end()
                yield line[0]

        reader = csv.reader(lines(), delimiter=self.separator)
        line = 1
        try:
            for number, cells in enumerate(reader, 1):
                if any(cells := [cell.strip() for cell in cells]) and cells != [_MARKDOWN_FENCE]:
                    row = self.numbers[number - 1] if self.numbers else None
                    yield Record(row or line, cells, end, reader.line_num, row or number)
                line = reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{self.name}, line {line}: {error}. Shorten the cell.") from None


def read_sheets(path: Path, names: Sequence[str]) -> list[Sheet]:
    """Those of a workbook, or the one that a text file is. `names` are expected in the header."""
    name, content = _read(path)
    if content.startswith(_WORKBOOK_STARTS):
        return _workbook(name, content)
    text, encoding = _decode(name, content)
    if (rows := printed_rows(text)) is not None:
        write_csv([rows.to_cells()], cells := io.BytesIO())
        return [Sheet(name, cells.getvalue().decode(), ",", content)]
    separator = _separator(text, names)
    return [Sheet(name, _quote_strictly(text, separator), separator, content, encoding)]


def read_lines(path: Path) -> list[str]:
    """Those of a text file."""
    return _LINE_END.split(_decode(*_read(path))[0])


def _read(path: Path) -> tuple[str, bytes]:
    with opened(path) as file:
        name, content = name_of(path), file.read(MAX_BYTES + 1)
    _limit(name, len(content))
    return name, content


def _limit(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} holds over {MAX_BYTES >> 20:,} MiB. Split it into smaller files.")


def _decode(name: str, content: bytes) -> tuple[str, str]:
    """The text, and its encoding."""
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) + 1)["encoding"]
    try:
        text = content.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise InputError(f"{name} is not text or a workbook. Save it as CSV in UTF-8, or as .xlsx.") from None
    if not str(encoding).lower().startswith(("ascii", "utf")):
        progress.warn(f"Reading {name} as {encoding}. If letters come out wrong, save it as UTF-8.")
    return unicodedata.normalize("NFC", text), str(encoding)


def _separator(text: str, names: Sequence[str]) -> str:
    """Lines are sniffed one by one, since titles and ragged rows make the sniffer give up on a whole file."""
    if _QUOTED_NAMES.match(text):
        return ","
    lines = [line[0] for line in islice(_LINE.finditer(text), HEAD_ROWS)]
    cells = [rf'(?i)(^|[{_SEPARATORS}])[ "]*+{re.escape(name)}[ "]*+($|[\r{_SEPARATORS}])' for name in names]
    header = [line for line in lines if all(re.search(cell, line) for cell in cells)][: bool(names)]
    if _is_plain_list(list(filter(str.strip, lines))):
        return "\t"
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    votes: Counter[str] = Counter()
    for line in header or lines:
        with suppress(csv.Error):
            votes[sniffer.sniff(line[:_SNIFFED_CHARACTERS], _SEPARATORS).delimiter] += 1
    return max(votes, key=votes.__getitem__, default="\t")


def _is_plain_list(lines: list[str]) -> bool:
    """One column, in which a few lines have a comma as prose does: `Zipcar, Inc.`"""
    parted = [line for line in lines if re.search(f"[{_SEPARATORS}]", line)]
    is_prose = not any(re.search(f"[{_SEPARATORS}]", line.replace(", ", "")) for line in parted)
    return is_prose and 2 * len(parted) < len(lines) and lines[0] not in parted


def _quote_strictly(text: str, separator: str) -> str:
    """Quotes that do not enclose a whole cell belong to it, as in the title `"Weird Al" Yankovic`."""
    if '"' not in text:
        return text
    ends = re.escape(separator) + r"\r\n"
    quoted = r'"[^"]*+(?:""[^"]*+)*+"'
    end = rf"(?![^{ends}])"
    strict_cells = rf'(?:(?:{quoted}|(?! *+")[^{ends}]*+)(?:[{ends}]|\Z))*+'

    def mend(match: re.Match[str]) -> str:
        strict, padded, bare = match.groups()
        return strict + (padded or ('"' + bare.replace('"', '""') + '"' if bare else ""))

    return re.sub(rf"({strict_cells})(?: *+({quoted}) *+{end}|([^{ends}]+))?", mend, text)


def _workbook(name: str, content: bytes) -> list[Sheet]:
    from kg.rows.grids import read_grids

    with suppress(zipfile.BadZipFile):
        _limit(name, sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(content)).infolist()))
    sheets = []
    for title, grid in read_grids(name, content).items():
        csv.writer(text := io.StringIO()).writerows(grid.values())
        sheets.append(
            Sheet(f"{name} (sheet {title})", text.getvalue(), ",", content, title=title, numbers=[*grid])
        )
    return sheets

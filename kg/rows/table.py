"""The result of a query or a method."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

import msgspec

if TYPE_CHECKING:
    import pandas
    import pyarrow as pa

_PREVIEW_ROWS = 30
_BATCH_ROWS = 1 << 16


class Row(dict[str, Any]):
    """A dictionary whose keys are also attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"The row has no {name!r}, only {', '.join(self)}") from None


class Rows(Sequence[Row]):
    """A sequence of rows, held by column. `rows[0]` is a row, and `rows["title"]` a column.

    >>> rows = Rows({"title": ["Lion", "Tiger"], "score": [0.5, 1.0]})
    >>> rows[1].title, rows["score"]
    ('Tiger', [0.5, 1.0])
    """

    def __init__(self, columns: Mapping[str, list[Any] | pa.Array]) -> None:
        self._columns = dict(columns)

    @classmethod
    def from_records(cls, names: Sequence[str], records: Iterable[Iterable[Any]]) -> Rows:
        columns = list(zip(*records, strict=True)) or [()] * len(names)
        return cls({name: list(column) for name, column in zip(_distinct(names), columns, strict=True)})

    @classmethod
    def from_dicts(cls, records: Sequence[Mapping[str, Any]]) -> Rows:
        names = dict.fromkeys(name for record in records for name in record)
        return cls({name: [record.get(name) for record in records] for name in names})

    @classmethod
    def from_arrow(cls, table: pa.Table) -> Rows:
        return cls(dict(zip(table.column_names, table.columns, strict=True)))

    @property
    def columns(self) -> list[str]:
        return list(self._columns)

    def __len__(self) -> int:
        return len(next(iter(self._columns.values()), ()))

    @overload
    def __getitem__(self, key: int) -> Row: ...
    @overload
    def __getitem__(self, key: slice) -> Rows: ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> Row | Rows | list[Any]:
        if isinstance(key, str):
            column = self._columns[key]
            return list(column) if isinstance(column, list) else column.to_pylist()
        if isinstance(key, slice):
            return Rows({name: column[key] for name, column in self._columns.items()})
        position = range(len(self))[key]
        return next(iter(self[position : position + 1]))

    def __iter__(self) -> Iterator[Row]:
        names = self.columns
        for batch in self.batches():
            yield from (Row(zip(names, record, strict=True)) for record in batch.records())

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def renamed(self, names: Iterable[str]) -> Rows:
        return Rows(dict(zip(_distinct(names), self._columns.values(), strict=True)))

    def batches(self) -> Iterator[Rows]:
        return (self[start : start + _BATCH_ROWS] for start in range(0, len(self), _BATCH_ROWS))

    def records(self) -> Iterator[tuple[Any, ...]]:
        """Each row's values, in the order of `columns`."""
        return zip(*(self[name] for name in self._columns), strict=True)

    def to_arrow(self) -> pa.Table:
        """A column whose values have no common type becomes text."""
        import pyarrow as pa

        def convert(column: list[Any] | pa.Array) -> pa.Array:
            try:
                return pa.array(column) if isinstance(column, list) else column
            except (pa.ArrowInvalid, pa.ArrowTypeError, OverflowError):
                return pa.array([None if value is None else as_text(value) for value in column])

        return pa.table({name: convert(column) for name, column in self._columns.items()})

    def to_pandas(self) -> pandas.DataFrame:
        return self.to_arrow().to_pandas()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.to_arrow().__arrow_c_stream__(requested_schema)

    def __repr__(self) -> str:
        from kg.rows.aligned import aligned_lines

        return "\n".join([*aligned_lines(self[:_PREVIEW_ROWS], 120), self._size()])

    def _repr_html_(self) -> str:
        def line(tag: str, values: Iterable[Any]) -> str:
            return (
                "<tr>"
                + "".join(f"<{tag}>{html.escape(as_text(value))}</{tag}>" for value in values)
                + "</tr>"
            )

        body = "".join(line("td", record) for record in self[:_PREVIEW_ROWS].records())
        head = line("th", self.columns)
        return f"<table><thead>{head}</thead><tbody>{body}</tbody></table><p>{self._size()}</p>"

    def _size(self) -> str:
        shown = f", the first {_PREVIEW_ROWS} shown" if len(self) > _PREVIEW_ROWS else ""
        return f"({len(self):,} {'row' if len(self) == 1 else 'rows'}{shown})"


def _distinct(names: Iterable[str]) -> list[str]:
    """A name that is taken gets underscores, so that no column hides another."""
    distinct: list[str] = []
    for name in names:
        while name in distinct:
            name += "_"
        distinct.append(name)
    return distinct


def as_text(value: Any) -> str:
    """A value as one cell: nothing for None, and JSON for what has parts."""
    if isinstance(value, list | tuple | dict | bool):
        return msgspec.json.encode(value).decode()
    return "" if value is None else str(value)

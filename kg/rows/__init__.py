"""Tables of results, and the files that they are read from and written to."""

from kg.rows.table import Row, Rows

__all__ = ["Row", "Rows"]

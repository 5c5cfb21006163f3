"""Reads the lists and tables that users hand to commands."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.csv

from kg.errors import InputError


def read_table(path: Path, required: Sequence[str] = ()) -> pa.Table:
    """Every cell as text. The `required` columns are there, under exactly those names."""
    parsing = pyarrow.csv.ParseOptions(delimiter="\t" if path.suffix == ".tsv" else ",")
    as_text = pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(required, pa.string()))
    table = pyarrow.csv.read_csv(path, parse_options=parsing, convert_options=as_text)
    if missing := [name for name in required if name not in table.column_names]:
        raise InputError(f"{path} has no column named {' or '.join(missing)}.")
    return table

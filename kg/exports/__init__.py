"""Writes a knowledge base to a file, in the format that the file's name asks for."""

from __future__ import annotations

import bz2
import lzma
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from isal import igzip

from kg import progress
from kg.destinations import output_file
from kg.errors import KgError
from kg.exports.changeset import write_patch, write_update
from kg.exports.flat import edges_query, nodes_query, write_flat
from kg.exports.graphml import write_graphml
from kg.exports.rdf import write_json_ld, write_lines
from kg.exports.rdf_xml import write_rdf_xml
from kg.exports.table_file import write_parquet
from kg.exports.text import write_passages, write_text
from kg.exports.turtle import write_turtle
from kg.rows.writing import write_csv
from kg.stores.analytics.properties import add_views
from kg.stores.folder import Generation
from kg.stores.tables import Tables, connect

Writer = Callable[[Tables, BinaryIO], None]

_COMPRESSORS: dict[str, Callable[[BinaryIO], AbstractContextManager[Any]]] = {
    ".gz": lambda file: igzip.IGzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0),
    ".bz2": lambda file: bz2.BZ2File(file, "wb"),
    ".xz": lambda file: lzma.LZMAFile(file, "wb", preset=1),  # noqa: SIM115 (the caller enters it)
}
_RDF_WRITERS: dict[str, Writer] = {
    ".nt": partial(write_lines, graphs=False),
    ".nq": partial(write_lines, graphs=True),
    ".ttl": write_turtle,
    ".jsonld": write_json_ld,
    **dict.fromkeys((".rdf", ".xml", ".owl"), write_rdf_xml),
}
_CHANGESET_WRITERS: dict[str, Writer] = {".rdfp": write_patch, ".ru": write_update}


def export(
    generation: Generation,
    path: Path,
    *,
    nodes: bool,
    ranks: bool = False,
    passages: bool = False,
    selection: AbstractContextManager[Generation],
) -> None:
    """Write the `selection` from a generation, which is made only once `path` is found to be sound.

    `nodes` makes a CSV or Parquet file list the nodes in place of the edges. `ranks` is for RDF, and
    `passages` for JSON Lines.
    """
    if ranks:
        check_rdf_name(path)
    compress = _COMPRESSORS.get(path.suffix.lower())
    write = _writer(path, _format_ending(path), nodes, passages)
    with (
        output_file(generation, path) as packed,
        selection as selected,
        progress.step(f"Writing {path.name}"),
        connect(selected) as tables,
        (compress or nullcontext)(packed) as file,
    ):
        if ranks:
            add_views(tables)
        write(tables, file)


def check_rdf_name(path: Path) -> None:
    if _format_ending(path) not in _RDF_WRITERS:
        raise KgError(f"The name {path.name} names no RDF syntax. End it in {', '.join(_RDF_WRITERS)}.")


def names_changeset(path: Path) -> bool:
    return _format_ending(path) in _CHANGESET_WRITERS


def _format_ending(path: Path) -> str:
    name = Path(path.name.lower())
    return (Path(name.stem) if name.suffix in _COMPRESSORS else name).suffix


def _writer(path: Path, ending: str, nodes: bool, passages: bool) -> Writer:
    query = nodes_query if nodes else edges_query
    flat: dict[str, Writer] = {
        ".csv": partial(write_flat, query, write_csv),
        ".parquet": partial(write_flat, query, write_parquet),
    }
    writers: dict[str, Writer] = {
        **_RDF_WRITERS,
        **_CHANGESET_WRITERS,
        ".graphml": write_graphml,
        **flat,
        ".jsonl": write_passages if passages else write_text,
    }
    if ending not in writers:
        raise KgError(
            f"The name {path.name} does not say which format to write. End it in {', '.join(writers)}, "
            f"and to compress it add {', '.join(_COMPRESSORS)}."
        )
    if nodes and ending not in flat:
        raise KgError(f"--nodes is for {' and '.join(flat)} files, which hold either nodes or edges.")
    if passages and ending != ".jsonl":
        raise KgError("--passages is for .jsonl files, which hold text.")
    return writers[ending]

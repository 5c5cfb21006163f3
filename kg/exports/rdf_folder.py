"""The triples as gzipped N-Triples files of bounded size, for a server's bulk loader."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from isal import igzip

from kg import progress
from kg.destinations import earlier_export
from kg.runtime import files
from kg.runtime.machine import parallel_map
from kg.stores.analytics.properties import add_views
from kg.stores.folder import Generation
from kg.stores.rdf.triples import all_n_quads, triple_queries
from kg.stores.tables import connect

_UNPACKED_BYTES_OF_A_FILE = 1 << 29
_NAME = "kg-{:04}.nt.gz"
_ANY_NAME = re.compile(r"kg-[0-9]{4,}\.nt\.gz")


def write_rdf_folder(generation: Generation, folder: Path, *, ranks: bool) -> list[Path]:
    """Write the files, and list them. An earlier export there is replaced."""
    earlier = earlier_export(generation, folder, lambda names: all(map(_ANY_NAME.fullmatch, names)))
    folder.mkdir(parents=True, exist_ok=True)
    with files.scratch(folder) as draft, files.changing() as changes:
        with progress.step(f"Writing the triples to {folder}"), connect(generation) as tables:
            if ranks:
                add_views(tables)
            with closing(all_n_quads(tables, triple_queries(tables))) as blocks:
                _write_files(blocks, draft)
        written = sorted(folder / file.name for file in draft.iterdir())
        for path in written:
            (draft / path.name).replace(changes.draft(path))
        for path in set(earlier) - set(written):
            changes.remove(path)
    return written


def _write_files(blocks: Iterable[memoryview], folder: Path) -> None:
    """A blank node's label holds only within its file, so the first file takes all blocks that have one."""
    size = 0
    for block, packed in parallel_map(_with_gzip_member, map(bytes, blocks)):
        has_blank_nodes = block.startswith(b"_:") or b"\n_:" in block or b" _:" in block
        number = 0 if has_blank_nodes else size // _UNPACKED_BYTES_OF_A_FILE
        with (folder / _NAME.format(number)).open("ab") as file:
            file.write(packed)
        size += len(block)


def _with_gzip_member(block: bytes) -> tuple[bytes, bytes]:
    """A gzip file may be any number of members, so each core can pack its own."""
    return block, igzip.compress(block, compresslevel=1, mtime=0)

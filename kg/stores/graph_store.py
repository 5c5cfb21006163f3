"""The embedded property graph: a DuckDB file, on which the SQL that stands for a Cypher query runs."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from kg.errors import KgError, QueryError
from kg.runtime.isolated import Isolated
from kg.runtime.machine import cores, memory_budget
from kg.schema.graph import ARTICLE, COMPUTED, Property
from kg.stores.analytics.properties import values_file
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.graph_layout import Layout, own_label
from kg.stores.graph_writing import write_graph
from kg.stores.manifest import Manifest
from kg.stores.tables import connect, quote, read_parquet

if TYPE_CHECKING:
    import duckdb

Function = Callable[[str, str], str | None]
"""What SQL calls as `python(name, arguments)`. A `KgError` from it ends the query."""

_FILE, _LAYOUT = "graph.duckdb", "layout.json"
# The engine skips the groups whose least and greatest values rule a row out. So the order of the rows is the
# key: nodes by id, which follows the title, and edges by their source and again by their target.
_ROWS_IN_A_GROUP = 16_384


class EngineError(KgError):
    """The engine cannot plan or run the SQL, through no fault of the values."""


def _write(generation: Generation, folder: Path) -> None:
    with _place_for(folder / _FILE) as file, connect(generation) as tables:
        options = f"ROW_GROUP_SIZE {_ROWS_IN_A_GROUP}, STORAGE_VERSION 'latest'"
        tables.execute(f"ATTACH {quote(file)} AS graph ({options})")
        layout = write_graph(tables)
        tables.execute("DETACH graph")
    (folder / _LAYOUT).write_bytes(msgspec.json.encode(layout))


@contextmanager
def _place_for(file: Path) -> Iterator[Path]:
    """The engine cuts a path at a question mark to name its log, so under such a path it cannot write."""
    if "?" not in str(file):
        yield file
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch, file.name)
        shutil.move(Path(scratch, file.name), file)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    rows = totals.total()
    return Cost(seconds=rows / 1_500_000 + totals["mapped_facts"] / 400_000, size=rows * 35)


GRAPH_STORE = Derived("graph", "the property graph", "6", _write, _cost)


def read_layout(folder: Path) -> Layout:
    """That of a built store, with the computed properties."""
    layout = msgspec.json.decode((folder / _LAYOUT).read_bytes(), type=Layout)
    for name, kind in layout.nodes.kinds.items():
        if own_label(name) == ARTICLE.label:
            kind.properties.update({each.name: kind.count for each in COMPUTED})
    layout.nodes.types.update({each.name: each.type for each in COMPUTED})
    return layout


class GraphStore:
    """`memory` caps the engine's buffers, in bytes."""

    def __init__(self, generation: Generation, function: Function, memory: int | None = None) -> None:
        folder = GRAPH_STORE.get(generation)
        self.layout = read_layout(folder)
        self._values_file = cache(partial(values_file, generation))
        self._engine = Isolated(partial(_Engine, folder / _FILE, function, memory or memory_budget()))

    def records(self, sql: str, parameters: Mapping[str, Any]) -> list[tuple[Any, ...]]:
        computed = {each: self._values_file(each) for each in COMPUTED if each.table in sql}
        return self._engine.call(_Engine.records, sql, dict(parameters), computed)

    def close(self) -> None:
        self._engine.close()


class _Engine:
    """The part that runs in a worker process."""

    def __init__(self, path: Path, function: Function, memory: int) -> None:
        self._path, self._function, self._memory = path, function, memory
        self._failure: KgError | None = None
        self._computed: dict[Property, Path] = {}
        self._connection = self._connect()

    def _connect(self) -> duckdb.DuckDBPyConnection:
        import duckdb
        from duckdb.func import FunctionNullHandling
        from duckdb.sqltypes import VARCHAR

        # With nowhere to spill, a walk that has no end fills the memory limit and not the disk.
        limits = {"memory_limit": f"{self._memory}B", "temp_directory": "", "threads": str(cores())}
        connection = duckdb.connect(config={**limits, "autoload_known_extensions": False})
        nulls = FunctionNullHandling.SPECIAL
        connection.create_function("python", self._call, [VARCHAR, VARCHAR], VARCHAR, null_handling=nulls)
        for each, file in self._computed.items():
            rows = f"SELECT id::BIGINT AS _id, {each.name} FROM {read_parquet([file])}"
            connection.execute(f"CREATE TEMP TABLE {each.table} AS {rows}")
        connection.execute(f"""
            ATTACH {quote(self._path)} AS graph (READ_ONLY);
            USE graph;
            SET enable_progress_bar = false;
            SET python_enable_replacements = false;
            SET enable_external_access = false;
            SET lock_configuration = true;
        """)
        return connection

    def _call(self, name: str, arguments: str) -> str | None:
        try:
            return self._function(name, arguments)
        except KgError as error:
            # The engine would pass on only its text, with a traceback.
            self._failure = error
            raise

    def _take_in(self, computed: Mapping[Property, Path]) -> None:
        """A connection that has been set up reads no more files, so this takes a new one."""
        if computed.keys() - self._computed.keys():
            self._computed.update(computed)
            self._connection.close()
            self._connection = self._connect()

    def records(
        self, sql: str, parameters: Mapping[str, Any], computed: Mapping[Property, Path]
    ) -> list[tuple[Any, ...]]:
        import duckdb

        self._failure = None
        try:
            self._take_in(computed)
            return self._connection.execute(sql, parameters).fetchall()
        except duckdb.OutOfMemoryException:
            raise MemoryError from None
        except duckdb.Error as error:
            reason = re.split(r"\n\n|\. Use TRY", str(error).partition("Error: ")[2])[0].rstrip(".!")[:400]
            if isinstance(error, duckdb.InvalidInputException | duckdb.OutOfRangeException):
                raise self._failure or QueryError(f"{reason}.") from None
            if isinstance(error, duckdb.InternalException | duckdb.FatalException):
                self._connection = self._connect()
            raise self._failure or EngineError(reason) from None

    def close(self) -> None:
        self._connection.close()

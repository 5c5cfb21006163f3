"""SQL over a generation's Parquet tables, in DuckDB."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from kg.errors import KgError, OutageError
from kg.runtime.machine import cores, in_parallel, memory_budget, memory_limit, size_in_words
from kg.runtime.spill import spill_folder
from kg.schema.graph import ARTICLE, ENRICHED_EDGES, HAS_TYPE, NODE_TABLES, SAME_AS, Edge, Node, Property
from kg.schema.iris import minting_macros
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.manifest import FORMAT_VERSION

if TYPE_CHECKING:
    import duckdb
    import pyarrow as pa

# To read one row of these is to unpack its group.
_LOOKED_UP = (*NODE_TABLES, SAME_AS.table, HAS_TYPE.table, "mapped_facts", "mapped_types")
_ROWS_IN_A_SMALL_GROUP = 16_384
# With a third, the sort of 14 million titles still runs out of 1 GB.
_SAFE_SHARE_FOR_A_SORT = 0.1


def quote(text: str | Path | None) -> str:
    """Text as an SQL literal, for the statements that take no parameters."""
    return "NULL" if text is None else "'" + str(text).replace("'", "''") + "'"


def read_parquet(paths: Iterable[Path]) -> str:
    """SQL for the rows of these files."""
    # DuckDB takes a path for a pattern, and a folder named `a=b` for a column.
    literal = str.maketrans({"[": "[[]", "*": "[*]", "?": "[?]"})
    patterns = ", ".join(quote(str(path).translate(literal)) for path in paths)
    return f"read_parquet([{patterns}], hive_partitioning = false)"


def rows_of(node: Node) -> str:
    """SQL for the rows of the nodes with one label."""
    return f"FROM {node.table} WHERE label = '{node.label}'"


def loaded_edges(edge: Edge) -> str:
    """SQL for the edges of one type that no enrichment added."""
    return f"(FROM {edge.table} WHERE enrichment IS NULL)" if edge in ENRICHED_EDGES else edge.table


class Tables:
    """A connection in which each table of a generation is a view, and `nodes` has the names of all nodes.

    A join holds its right side in memory and streams its left: put the larger side first.
    """

    def __init__(
        self, generation: Generation, connection: duckdb.DuckDBPyConnection, only: Collection[str]
    ) -> None:
        self.generation = generation
        self.execute = connection.execute
        self.connection = connection
        self.has_few_rows = False
        """Set by a caller who knows that any query fits in memory."""
        self.computed: list[Property] = []
        """Those of the computed properties that have been given a view."""
        self._functions: set[str] = set()
        self.execute(minting_macros(generation.manifest.sites))
        for path in generation.table_files():
            if not only or path.stem in only:
                self._add_view(path)

    def raw(self, table: str) -> str | None:
        """SQL for the rows of a raw table from all sources, if any source has it."""
        parts = self.generation.parts(table)
        if table == DOCUMENTS and parts and self._has_documents_of_version_1():
            return self._with_nulls_for_what_is_lacking()
        return read_parquet(parts) if parts else None

    def _has_documents_of_version_1(self) -> bool:
        sources = self.generation.manifest.sources
        return any(DOCUMENTS in source.parts and source.kg_format < FORMAT_VERSION for source in sources)

    def _with_nulls_for_what_is_lacking(self) -> str:
        """SQL for the documents of several format versions, with all the columns of today's."""
        from kg.schema.wikitext import SCANNED

        columns = self.connection.from_arrow(SCANNED.empty_table())
        nulls = ", ".join(
            f'NULL::{kind} AS "{name}"' for name, kind in zip(columns.columns, columns.types, strict=True)
        )
        by_version: dict[int, list[Path]] = {}
        for source in self.generation.manifest.sources:
            by_version.setdefault(source.kg_format, []).extend(self.generation.parts(DOCUMENTS, source))
        read = [f"FROM {read_parquet(parts)}" for parts in by_version.values() if parts]
        return f"({' UNION ALL BY NAME '.join([*read, f'SELECT {nulls} WHERE false'])})"

    def labelled(self, node: Node) -> str:
        """SQL for the nodes with one label, with all their properties."""
        rows = rows_of(node)
        if node is not ARTICLE:
            return rows
        without_text = f"SELECT *, NULL::VARCHAR AS abstract FROM ({rows}) WHERE part IS NULL"
        return " UNION ALL ".join(filter(None, [self.with_documents(node, ["abstract"]), without_text]))

    def with_documents(self, node: Node, columns: Iterable[str]) -> str | None:
        """SQL for the nodes with one label that have a document, with these columns of it, if any has."""
        if not (documents := self.raw(DOCUMENTS)):
            return None
        taken = ", ".join(f"document.{name}" for name in columns)
        return (
            f"SELECT page.*, {taken} FROM {documents} document JOIN ({rows_of(node)}) page USING (part, row)"
        )

    def stream(self, query: str, rows: int = 1 << 17) -> pa.RecordBatchReader:
        """A query's result in batches. No other statement may run until it is read."""
        return self.connection.sql(query).to_arrow_reader(rows)

    def add_function(self, name: str, function: Callable[..., pa.Array], texts: int, result: str) -> None:
        """Let SQL call a function of so many columns of text, a batch at a time."""
        from duckdb.func import PythonUDFType

        if name not in self._functions:
            self._functions.add(name)
            text, returned = self.connection.sqltype("VARCHAR"), self.connection.sqltype(result)
            self.connection.create_function(
                name, function, [text] * texts, returned, type=PythonUDFType.ARROW
            )

    def write(self, statement: str) -> list[tuple[int]]:
        """Run one statement that makes a table or a file. The result has the number of rows.

        The engine may take a large sort to fit in memory, and find too late that it does not. It is then
        told to go to disk far earlier.
        """
        import duckdb

        try:
            return self.execute(statement).fetchall()
        except duckdb.OutOfMemoryException:
            self.execute(f"SET operator_memory_limit = '{memory_budget() * _SAFE_SHARE_FOR_A_SORT:.0f}B'")
            written = self.execute(statement).fetchall()
            self.execute("RESET operator_memory_limit")
            return written

    def copy(self, query: str, path: Path) -> int:
        """Write a query's result as Parquet, and return the number of rows."""
        groups = f", ROW_GROUP_SIZE {_ROWS_IN_A_SMALL_GROUP}" if path.stem in _LOOKED_UP else ""
        options = f"FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1{groups}"
        return self.write(f"COPY ({query}) TO {quote(path)} ({options})")[0][0]

    def save(self, table: str, query: str) -> None:
        """Add a table to a generation that is not yet published."""
        path = self.generation.tables / f"{table}.parquet"
        self.copy(query, path)
        self._add_view(path)

    @contextmanager
    def stage(self, name: str, query: str) -> Iterator[None]:
        """Name a part of a larger query, for the statements of this block.

        The joins, groups and sorts of one statement share the memory, and can run out of it together though
        each would spill alone. So with many rows the part is worked out first, by itself.
        """
        kind = "VIEW" if self.has_few_rows else "TABLE"
        self.write(f"CREATE {kind} {name} AS {query}")
        yield
        self.execute(f"DROP {kind} {name}")

    @contextmanager
    def beside(
        self, step: Callable[[Tables], object], *, needs_little_memory: bool = False
    ) -> Iterator[None]:
        """Run a step on another thread during this block, since many a query cannot keep two cores busy.

        With many rows the two would share the memory, so any other step runs first, by itself.
        """
        if not (self.has_few_rows or needs_little_memory):
            step(self)
            yield
            return
        other = copy.copy(self)
        with self.connection.cursor() as other.connection, in_parallel(1, waiting=1) as run:
            other.execute = other.connection.execute
            started = run(step, other)
            try:
                yield
                started.result()
            finally:
                other.connection.interrupt()

    def _add_view(self, path: Path) -> None:
        self.execute(f"CREATE VIEW {path.stem} AS FROM {read_parquet([path])}")
        if path.stem == NODE_TABLES[-1]:
            rows = " UNION ALL ".join(
                f"SELECT id, label, iri, lang, title FROM {table}" for table in NODE_TABLES
            )
            self.execute(f"CREATE VIEW nodes AS {rows}")


def import_engines() -> None:
    """For a caller who will need them, and has something to wait for now."""
    import duckdb  # noqa: F401
    import pyarrow.parquet  # noqa: F401


@contextmanager
def connect(
    generation: Generation, threads: int | None = None, only: Collection[str] = ()
) -> Iterator[Tables]:
    """With `only`, other tables get no view, and may still be in the writing."""
    import duckdb

    # A generation has no folders until it is resolved.
    derived = generation.derived
    config: dict[str, str | bool | int | float | list[str]] = {
        "memory_limit": f"{memory_budget()}B",
        # The planner cannot tell how many rows an unnested list has, and would hold every link in memory.
        "disabled_optimizers": "join_order,build_side_probe_side",
        "autoinstall_known_extensions": False,
        "threads": cores(threads),
    }
    try:
        with (
            spill_folder(derived if derived.exists() else derived.parent) as spill,
            duckdb.connect(config=config | {"temp_directory": str(spill)}) as connection,
        ):
            connection.execute("SET enable_progress_bar = false")
            yield Tables(generation, connection, only)
    except duckdb.OutOfMemoryException as error:
        if "offload" in str(error):
            raise KgError(f"No space is left on the disk of {generation.folder.path}. Free some.") from error
        raise OutageError(
            f"{size_in_words(memory_limit())} of memory is too little for the tables of "
            f"{generation.folder.path}. Run the command again with a larger --memory or KG_MEMORY: "
            "what it has finished is kept."
        ) from error
    except duckdb.IOException as error:
        raise KgError(f"Could not work on the tables of {generation.folder.path}: {error}") from error
    except RuntimeError as error:
        # This is how DuckDB reports a Ctrl-C.
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise

"""The triples that the last load removed and added: the difference between two exports."""

from __future__ import annotations

from pathlib import Path

from kg.stores.comparison import comparing
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.rdf.triples import triple_queries
from kg.stores.tables import Tables, connect, read_parquet

_FILE = "triples.parquet"


def changed_triples(generation: Generation) -> str:
    """SQL for `change`, and `subject`, `predicate` and `object` as terms. The removed come first.

    A subject that is a page has its `lang` and `title`, and such an object its title as `target`.
    """
    return read_parquet([CHANGED_TRIPLES.get(generation) / _FILE])


def _write_triples(tables: Tables, _: str, folder: Path) -> None:
    for number, query in enumerate(triple_queries(tables)):
        tables.copy(f"SELECT subject, predicate, object FROM ({query})", folder / f"{number}.parquet")


def _write(generation: Generation, folder: Path) -> None:
    with comparing(generation) as comparison:
        triples = comparison.differing(
            "triples", _write_triples, "concat_ws(' ', subject, predicate, object)"
        )
        pages = " UNION ALL ".join(
            f"""SELECT '{change}' AS change, '<' || iri || '>' AS term, lang, title,
                       if(namespace = 0, title, label || ':' || title) AS full_title
                FROM {read_parquet([state.tables / "pages.parquet"])}"""
            for change, state in comparison.states.items()
        )
        titled = f"""
            SELECT triple.*, tail.lang, tail.full_title AS title, head.title AS target FROM differing triple
            LEFT JOIN ({pages}) tail ON tail.change = triple.change AND tail.term = subject
            LEFT JOIN ({pages}) head ON head.change = triple.change AND head.term = object
        """
        with (
            connect(generation) as tables,
            tables.stage("differing", triples),
            tables.stage("titled", titled),
        ):
            tables.copy("FROM titled ORDER BY change DESC, subject, predicate, object", folder / _FILE)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    triples = 2 * (totals.total() + 7 * totals["articles"])
    return Cost(seconds=triples / 700_000, size=triples * 40)


CHANGED_TRIPLES = Derived("changes", "the changes of the last load", "1", _write, _cost)

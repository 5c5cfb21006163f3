"""Which article each row of a user's table is about."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kg.algorithms.matching.options import CandidateOptions, MatchOptions, MatchReviewOptions
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows

if TYPE_CHECKING:
    from kg.rows.sources import TableSource


def match(kb: KnowledgeBase, table: Any, options: MatchOptions) -> Rows:
    """For each `row`, from 0: its `name`, its article's `title` or None, and the best `probability`.

    A row without a title has its best `candidates`.
    `table` and `labels` are each a file, a data frame, an Arrow table, `Rows` or a list of dictionaries.
    `augment` adds `for_table`, `for_infobox` and `stub`.
    """
    from kg.algorithms.matching.results import added_columns
    from kg.algorithms.matching.rows import matched_rows, ranked_tables
    from kg.rows.sources import TableSource

    source = TableSource(table, options.name, options.sheet)
    path = None if options.output is None else Path(options.output).expanduser()
    if path:
        _check_output(kb, path, source, options.labels)
    results = [
        (named, matched_rows(kb, named, ranking, options))
        for named, ranking in ranked_tables(kb, source, options)
    ]
    if path:
        _write(kb, source, {named.table.title: added_columns(named, rows) for named, rows in results}, path)
    return _end_to_end([rows for _, rows in results])


def match_candidates(kb: KnowledgeBase, names: Sequence[str], options: CandidateOptions) -> Rows:
    """The articles that each name may mean, best first: `row`, `title` and `probability`."""
    from kg.algorithms.matching.rows import candidate_rows

    return candidate_rows(kb, [names] if isinstance(names, str) else names, options)


def match_review(kb: KnowledgeBase, table: Any, options: MatchReviewOptions) -> Rows:
    """The best candidates of each row that is not yet confirmed, however unlikely they are.

    The review queue knows the table by `scope`, and the row by `item`.
    """
    from kg.algorithms.matching.rows import ranked_tables, unconfirmed_rows
    from kg.rows.sources import TableSource

    tables = ranked_tables(
        kb, TableSource(table, options.name, options.sheet), MatchOptions(name=options.name)
    )
    return _end_to_end([unconfirmed_rows(kb, named, ranking.top(options.limit)) for named, ranking in tables])


def _check_output(kb: KnowledgeBase, path: Path, source: TableSource, labels: Any) -> None:
    from kg.destinations import check_outputs

    files = (each for each in (source.path, labels) if isinstance(each, str | os.PathLike))
    check_outputs(kb.generation, [path], [Path(each).expanduser() for each in files])
    source.writer_in_kind(path)


def _write(
    kb: KnowledgeBase, source: TableSource, added: dict[str, dict[str, list[Any]]], path: Path
) -> None:
    from kg.destinations import output_draft
    from kg.exports.table_file import write_table_file

    if write := source.writer_in_kind(path):
        with output_draft(kb.generation, path) as draft:
            write(added, draft)
    else:
        write_table_file(kb.generation, path, [source.extended(added)])


def _end_to_end(results: list[Rows]) -> Rows:
    return Rows({name: [value for rows in results for value in rows[name]] for name in results[0].columns})

"""Matches the tables and names that users give, with the rows that they get."""

from collections.abc import Sequence
from typing import Any

from kg import progress
from kg.algorithms.matching.augmenting import augment
from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.labels import add_decisions, add_labels, review_keys
from kg.algorithms.matching.matcher import RowRanking, rank, with_model
from kg.algorithms.matching.names import cleaned
from kg.algorithms.matching.options import CandidateOptions, MatchOptions
from kg.algorithms.matching.svm import FEWEST_OF_EACH_KIND
from kg.algorithms.matching.tables import NamedTable, named_tables
from kg.arrays import Scores
from kg.errors import KgError
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.rows.databases import cell_text
from kg.rows.sources import TableSource
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Ids

_VALUES_OF_A_PROPERTY = 3
_SHOWN_CANDIDATES = 3


def ranked_tables(
    kb: KnowledgeBase, source: TableSource, options: MatchOptions
) -> list[tuple[NamedTable, RowRanking]]:
    name, labels, method = options.name, options.labels, options.method
    tables = named_tables(source, name, kb.get(Dictionary))
    for table in tables:
        if table.is_chosen and (name is None or source.database):
            place = table.table.title if source.database else source.name if source.path else "the table"
            progress.say(f"Taking the names from the column {table.name!r} of {place}.")
        add_decisions(kb, table)
    if labels is not None:
        add_labels(labels, kb.catalog, tables)
    rankings = rank(kb.get(WikiIndexes), [table.entities for table in tables], method)
    chosen = [each for each in zip(tables, rankings, strict=True) if each[0].is_chosen]
    if model := options.model:
        chosen = [(table, with_model(kb, model, table.entities, ranking)) for table, ranking in chosen]
    for table, ranking in chosen if labels is not None and method == "svm" else ():
        _explain_if_untrained(table.entities, ranking)
    return chosen


def matched_rows(kb: KnowledgeBase, table: NamedTable, ranking: RowRanking, options: MatchOptions) -> Rows:
    pages, probabilities = ranking.matches(len(table.table), options.threshold)
    columns: dict[str, Any] = {"table": [table.table.title] * len(pages)} if table.table.title else {}
    columns |= {"row": list(range(len(pages))), "name": table.table.columns[table.name]}
    columns |= _match_columns(kb, pages, probabilities)
    columns["candidates"] = _rejected(kb, ranking, pages)
    if options.augment:
        columns |= vars(augment(kb, table, pages, probabilities))
    return Rows(columns)


def unconfirmed_rows(kb: KnowledgeBase, named: NamedTable, best: RowRanking) -> Rows:
    scope, items = review_keys(named)
    is_open = [row not in named.entities.labels for row in best.rows.tolist()]
    rows = best.rows[is_open].tolist()
    columns = {
        "scope": [scope] * len(rows),
        "item": [list(items[row]) for row in rows],
        "row": rows,
        "name": [named.entities.names[row] for row in rows],
    }
    return Rows(columns | _match_columns(kb, best.pages[is_open], best.probabilities[is_open]))


def candidate_rows(kb: KnowledgeBase, names: Sequence[str], options: CandidateOptions) -> Rows:
    properties = options.properties
    if properties is not None and len(properties) != len(names):
        raise KgError(f"There are {len(names)} names, and properties for {len(properties)}. Give as many.")
    columns: dict[tuple[str, int], list[str]] = {}
    for row, values in enumerate(properties or ()):
        for key, value in values.items():
            listed = value if isinstance(value, list | tuple) else [value]
            for place, each in enumerate(listed[:_VALUES_OF_A_PROPERTY]):
                if (key, place) not in columns:
                    columns[key, place] = [""] * len(names)
                columns[key, place][row] = cell_text(each)
    names = [cleaned(cell_text(name)) for name in names]
    entities = Entities(names, list(columns.values()), options.type or "", are_apart=options.apart)
    best = rank(kb.get(WikiIndexes), [entities])[0].top(options.limit)
    return Rows({"row": best.rows.tolist(), **_match_columns(kb, best.pages, best.probabilities)})


def _rejected(kb: KnowledgeBase, ranking: RowRanking, pages: Ids) -> list[list[str]]:
    """The best candidates of each row that has no match."""
    best, listed = ranking.top(_SHOWN_CANDIDATES), [list[str]() for _ in pages]
    is_shown = pages[best.rows] == UNKNOWN
    for row, title in zip(
        best.rows[is_shown], kb.catalog.titles(best.pages[is_shown]).to_pylist(), strict=True
    ):
        listed[row].append(title)
    return listed


def _match_columns(kb: KnowledgeBase, pages: Ids, probabilities: Scores) -> dict[str, Any]:
    return {
        "title": kb.catalog.titles(pages),
        "probability": probabilities.round(4).tolist(),
        **kb.catalog.wikidata_column(pages),
    }


def _explain_if_untrained(entities: Entities, ranking: RowRanking) -> None:
    if not ranking.is_trained and len(entities.labels) < len(entities.names):
        progress.warn(
            f"There are too few labels to train this table's classifier: with the clear cases, it needs "
            f"{FEWEST_OF_EACH_KIND} right and {FEWEST_OF_EACH_KIND} wrong candidates. The labels hold, and "
            "the other rows are judged by general weights. Label more rows whose names are ambiguous."
        )

"""Brings a decision into the graph as soon as it is made or taken back."""

from __future__ import annotations

from kg import progress
from kg.api.dbpedia import apply_decisions, bears_out, states_range
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.work.decisions import Suggestion, suggestion_in
from kg.work.review_file import reading


def apply_to_graph(kb: KnowledgeBase, number: int | None, *, is_corrected: bool = False) -> None:
    """Only ranges, findings and mappings are in the graph. Other methods read decisions on each call."""
    with reading(kb.generation.folder) as transaction:
        row = transaction.execute("SELECT * FROM suggestions WHERE id = ?", (number,)).fetchone()
    if row is None or row["kind"] not in ("range", "finding", "mapping"):
        return
    said = suggestion_in(row)
    try:
        with KnowledgeBase(kb.folder.path, lang=said.lang) as latest:
            if said.kind == "mapping":
                from kg.api.ontologies import map_again

                map_again(latest, said.item[0])
            elif is_corrected or not _changes_nothing(latest, said, row["accepted"]):
                apply_decisions(latest)
    except KgError as error:
        progress.warn(f"The decision is stored, but the graph does not show it yet. {error}")
    kb.refresh()


def _changes_nothing(kb: KnowledgeBase, said: Suggestion, accepted: int | None) -> bool:
    if said.kind == "range":
        return bool(accepted) and states_range(kb, *said.item)
    return accepted is not None and bears_out(kb, said, bool(accepted))

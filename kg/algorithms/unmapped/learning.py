"""One run on a wiki, step by step."""

from __future__ import annotations

from collections.abc import Sequence

from kg.algorithms.unmapped.checks.checking import check_facts
from kg.algorithms.unmapped.keys.proposing import map_keys
from kg.algorithms.unmapped.kinds import CLASS
from kg.algorithms.unmapped.loaded_classes import add_loaded_classes
from kg.algorithms.unmapped.mapped_wiki import RESULTS, MappedWiki
from kg.algorithms.unmapped.reviewed import define_decisions, settle
from kg.knowledge_base import KnowledgeBase
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.rdf.ontology import read_ontology
from kg.stores.tables import Tables
from kg.work.decisions import Decision


def learn_unmapped(
    kb: KnowledgeBase, tables: Tables, threshold: float, decided: Sequence[Decision] = ()
) -> MappedWiki | None:
    """Fill the `RESULTS`, unless no page of any wiki has a class of the loaded ontology.

    `tables` has been given to `define_values`.
    """
    wiki = MappedWiki(kb, tables, read_ontology(tables), threshold)
    tables.execute(TERM_MACROS + RESULTS)
    if not add_loaded_classes(wiki):
        return None
    define_decisions(wiki, decided)
    settle(wiki, CLASS)
    map_keys(wiki)
    check_facts(wiki)
    return wiki

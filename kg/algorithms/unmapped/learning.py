"""One run on a wiki, step by step."""

from __future__ import annotations

from collections.abc import Sequence

from kg import progress
from kg.algorithms.unmapped.checks.checking import check_facts
from kg.algorithms.unmapped.classes import type_articles
from kg.algorithms.unmapped.classes.red_links import type_red_links
from kg.algorithms.unmapped.consistency import drop_clashing_facts, drop_clashing_types
from kg.algorithms.unmapped.entailment import define_entailment
from kg.algorithms.unmapped.keys.proposing import map_keys
from kg.algorithms.unmapped.loaded_classes import add_loaded_classes
from kg.algorithms.unmapped.mapped_wiki import RESULTS, MappedWiki
from kg.algorithms.unmapped.reviewed import define_decisions
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import HAS_TYPE
from kg.schema.rdf import PREFIXES
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.rdf.ontology import read_ontology
from kg.stores.tables import Tables, connect, loaded_edges
from kg.work.decisions import Decision


def has_mapped_part(kb: KnowledgeBase) -> bool:
    """Whether a page of any wiki has a `dbo:` class that a loaded ontology declares."""
    with connect(kb.generation) as tables:
        query = f"""
            SELECT DISTINCT iri FROM resources WHERE starts_with(iri, '{PREFIXES["dbo"]}') AND id IN (
                SELECT target FROM {loaded_edges(HAS_TYPE)} SEMI JOIN pages ON id = source)
        """
        used = {iri for (iri,) in tables.execute(query).fetchall()}
        is_declared = bool(used) and not used.isdisjoint(read_ontology(tables).classes)
    if used and not is_declared:
        progress.say("To learn finer types from the loaded ones, load DBpedia's ontology.owl too.")
    return is_declared


def learn_unmapped(
    kb: KnowledgeBase, tables: Tables, threshold: float, decided: Sequence[Decision] = ()
) -> MappedWiki:
    """Fill the `RESULTS`, for a wiki that `has_mapped_part`. `tables` has been given to `define_values`."""
    wiki = MappedWiki(kb, tables, read_ontology(tables), threshold)
    tables.execute(TERM_MACROS + RESULTS)
    add_loaded_classes(wiki)
    define_decisions(wiki, decided)
    define_entailment(wiki)
    type_articles(wiki)
    drop_clashing_types(wiki)
    map_keys(wiki)
    drop_clashing_facts(wiki)
    check_facts(wiki)
    type_red_links(wiki)
    drop_clashing_types(wiki)
    return wiki

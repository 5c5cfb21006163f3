"""Opens a measure by its name. Those that read text are imported only if asked for, since that is slow."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kg.algorithms.relatedness.by_links import ByLinks
from kg.algorithms.relatedness.measure import Measure, UnfitWikiError
from kg.algorithms.relatedness.milne_witten import MilneWitten
from kg.algorithms.relatedness.options import DEFAULT_SIZE, ExplainingName, Links, MeasureName, MeasureOptions
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase

if TYPE_CHECKING:
    from kg.algorithms.relatedness.chesa import Chesa
    from kg.algorithms.relatedness.esa import Esa


def open_measure(kb: KnowledgeBase, options: MeasureOptions) -> Measure:
    name = options.name
    if name == "milne-witten":
        return by_links(kb, options.links, discounts=options.measure is None)
    if name != "combined":
        return by_concepts(kb, name, options.size, options.rooted)
    from kg.algorithms.relatedness.combined import Combined
    from kg.indexes.terms.index import TermIndex
    from kg.indexes.vectors.index import VectorIndex

    links = by_links(kb)
    measure: Measure = Combined(kb.get(TermIndex), kb.get(VectorIndex), links) if has_text(kb) else links
    if not options.model:
        return measure
    from kg.algorithms.relatedness.by_meaning import ByMeaning
    from kg.indexes.meanings import Meanings

    return ByMeaning(measure, kb.get(Meanings, options.model), kb.catalog)


def by_links(kb: KnowledgeBase, links: Links = MeasureOptions.links, *, discounts: bool = False) -> ByLinks:
    counts = kb.manifest.counts[kb.lang]
    pages = MilneWitten(kb.graph, links, counts["articles"], counts["red_links"], discounts)
    return ByLinks(pages, partial(kb.get, Dictionary))


def by_concepts(
    kb: KnowledgeBase, name: ExplainingName, size: int | None, rooted: bool = False
) -> Esa | Chesa:
    from kg.algorithms.relatedness import chesa
    from kg.algorithms.relatedness.esa import Esa
    from kg.algorithms.relatedness.taxonomy import Taxonomy
    from kg.indexes.terms.index import TermIndex

    if not has_text(kb):
        raise _unfit(kb, name, "the text of articles", "an XML dump")
    if name == "esa" and not rooted:
        return Esa(kb.get(TermIndex), size, None)
    if not len((taxonomy := kb.get(Taxonomy)).pages):
        raise _unfit(kb, name, "articles under the root category", "its category pages")
    if name == "esa":
        return Esa(kb.get(TermIndex), size, taxonomy.pages)
    strategies: dict[str, chesa.Strategy] = {
        "chesa-top-down": chesa.top_down,
        "chesa-bottom-up": chesa.bottom_up,
        "chesa-k": partial(chesa.of_size, size or DEFAULT_SIZE),
    }
    return chesa.Chesa(kb.get(TermIndex), taxonomy, strategies[name])


def has_text(kb: KnowledgeBase) -> bool:
    from kg.indexes.terms.index import TermIndex

    return len(kb.get(TermIndex).vocabulary) > 0


def _unfit(kb: KnowledgeBase, name: MeasureName, need: str, source: str) -> UnfitWikiError:
    return UnfitWikiError(
        f"{name} needs {need}, and the {kb.lang} wiki has none. Load {source}, or use another --measure."
    )

"""The one object through which programs use a knowledge base."""

from __future__ import annotations

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, Self, cast, overload

from kg.algorithms.communities.options import CommunityMapOptions
from kg.algorithms.enrichment.options import EnrichmentOptions, InfoboxMappingOptions
from kg.algorithms.keywords.options import AnnotateOptions
from kg.algorithms.linking.options import LinkOptions
from kg.algorithms.matching.options import CandidateOptions, MatchOptions, MatchReviewOptions
from kg.algorithms.relatedness.options import ExplainOptions, MeasureOptions, RelatedOptions, WhyOptions
from kg.algorithms.roles.options import RoleOptions
from kg.algorithms.terms.options import TermOptions
from kg.algorithms.translation.options import TranslateOptions
from kg.api import (
    annotating,
    browsing,
    building,
    checking,
    dbpedia,
    exporting,
    loading,
    matching,
    querying,
    ranking,
    relatedness,
    subsets,
    summary,
    translation,
)
from kg.api.changes import ChangeOptions, changes
from kg.api.classes import class_tree
from kg.api.communities import CommunityOptions, communities, community_map
from kg.api.dictionary import WholeDictionary, names, senses
from kg.api.facts import Facts
from kg.api.instances import InstanceOptions, class_properties, instances
from kg.api.pages import PageOptions, StreamOptions, follow, page, pages, title
from kg.api.roles import export_roles, roles
from kg.api.search import SearchOptions, search
from kg.api.servers import Neo4j, Rdf
from kg.api.statements import StatementOptions, statements
from kg.api.terms import domain, terms
from kg.api.tokens import PersonalTokens
from kg.binding import method, spread
from kg.indexes.options import NameOptions, SenseOptions
from kg.knowledge_base import TIMEOUT_SECONDS, Engine, KnowledgeBase, PathLike, sparql_server

if TYPE_CHECKING:
    from kg.api.categories import Categories
    from kg.api.ontologies import Ontologies
    from kg.api.taggers import Taggers
    from kg.stores.folder import Generation
    from kg.tasks import Tasks

Given = ParamSpec("Given")


def _giving_a_wiki(function: Callable[Given, KnowledgeBase]) -> Callable[Given, Wiki]:
    @functools.wraps(function)
    def call(*given: Given.args, **named: Given.kwargs) -> Wiki:
        return Wiki(function(*given, **named))

    return call


class Wiki:
    """An open knowledge base. It keeps showing the state that it opened, whatever is loaded later.

    `kb` is its folder: by default the one in `KG_KB`, else `./kb`. `lang` picks one of its wikis.
    With `engine="cypher"`, algorithms walk the property graph in place of the link index.
    With `neo4j`, they and Cypher queries run on that server. With `endpoint`, SPARQL queries run on that one,
    in its `graph` and within `timeout` seconds.
    """

    def __init__(
        self,
        kb: PathLike | Generation | KnowledgeBase | None = None,
        *,
        lang: str | None = None,
        engine: Engine = "index",
        neo4j: str | None = None,
        endpoint: str | None = None,
        graph: str | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        if not isinstance(kb, KnowledgeBase):
            server = None if endpoint is None else sparql_server(endpoint, graph, timeout)
            kb = KnowledgeBase(kb, lang=lang, engine=engine, neo4j=neo4j, endpoint=server)
        self.knowledge_base = kb

    # The knowledge base
    info = method(summary.info)
    follow = method(follow)
    build = method(building.build)
    check = method(checking.check_and_refresh)
    subset = method(_giving_a_wiki(subsets.subset), subsets.SubsetOptions)
    export = method(exporting.export, exporting.ExportOptions)
    to_networkx = method(exporting.to_networkx)
    to_rdflib = method(exporting.to_rdflib)

    # Queries
    cypher = method(querying.cypher)
    sparql = method(querying.sparql)
    query = method(querying.query)

    # Pages
    page = method(page, PageOptions)
    pages = method(pages, StreamOptions)
    statements = method(statements, StatementOptions)
    title = method(title)
    search = method(search, SearchOptions)
    link_summary = method(browsing.link_summary)
    neighbourhood = method(browsing.neighbourhood, browsing.NeighbourhoodOptions)
    most_linked = method(browsing.most_linked, browsing.MostLinkedOptions)
    classes = method(browsing.classes)
    class_tree = method(class_tree)
    class_properties = method(class_properties)
    instances = method(instances, InstanceOptions)
    subcategories = method(browsing.subcategories)

    # The whole graph
    rank = method(ranking.rank, ranking.RankOptions)
    community_map = method(community_map, CommunityMapOptions)
    communities = method(communities, CommunityOptions)
    changes = method(changes, ChangeOptions)

    # Words and relatedness
    senses = method(senses, SenseOptions)
    names = method(names, NameOptions)
    translate = method(translation.translate, TranslateOptions)
    translations = method(translation.translations)
    related = relatedness.related_method(RelatedOptions)
    related_pair = method(relatedness.related_pair, MeasureOptions)
    why = method(relatedness.why, WhyOptions)
    explain = method(relatedness.explain, ExplainOptions)
    path = method(relatedness.path)

    # Your texts and tables
    annotate = method(annotating.annotate, AnnotateOptions)
    annotator = method(annotating.annotator, AnnotateOptions)
    linker = method(annotating.linker, LinkOptions)
    terms = method(terms, TermOptions)
    domain = method(domain)
    match = method(matching.match, MatchOptions)
    match_candidates = method(matching.match_candidates, CandidateOptions)
    match_review = method(matching.match_review, MatchReviewOptions)

    # Enriching DBpedia
    enrich_dbpedia = method(dbpedia.enrich_dbpedia, EnrichmentOptions)
    infobox_mappings = method(dbpedia.infobox_mappings, InfoboxMappingOptions)
    learned_ranges = method(dbpedia.learned_ranges)
    findings = method(dbpedia.findings)
    range_examples = method(dbpedia.range_examples, dbpedia.RangeExampleOptions)
    types = method(browsing.types)
    export_roles = method(export_roles, RoleOptions)
    roles = method(roles, RoleOptions)

    @property
    def categories(self) -> Categories:
        from kg.api.categories import Categories

        return Categories(self.knowledge_base)

    @property
    def dictionary(self) -> WholeDictionary:
        return WholeDictionary(self.knowledge_base)

    @property
    def ontology(self) -> Ontologies:
        from kg.api.ontologies import Ontologies

        return Ontologies(self.knowledge_base)

    @property
    def facts(self) -> Facts:
        return Facts(self.knowledge_base)

    @property
    def tagger(self) -> Taggers:
        from kg.api.taggers import Taggers

        return Taggers(self.knowledge_base)

    @property
    def neo4j(self) -> Neo4j:
        return Neo4j(self.knowledge_base)

    @property
    def rdf(self) -> Rdf:
        return Rdf(self.knowledge_base)

    @property
    def tokens(self) -> PersonalTokens:
        return PersonalTokens(self.knowledge_base)

    @property
    def tasks(self) -> Tasks:
        """To-dos and reviews, as the local person has them."""
        from kg.tasks import Tasks

        return Tasks(self)

    @property
    def folder(self) -> Path:
        return self.knowledge_base.folder.path

    @property
    def lang(self) -> str:
        """The wiki that titles are looked up in."""
        return self.knowledge_base.lang

    def close(self) -> None:
        """Let go of this state of the knowledge base, so that it can be removed once a load replaces it."""
        self.knowledge_base.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        manifest = self.knowledge_base.manifest
        languages = ", ".join(site.lang for site in manifest.sites)
        return f"<Wiki of {manifest.totals()['articles']:,} articles in {languages}>"


class _Load(Protocol[Given]):
    """Types cannot say "any number of sources, then these options", so they check the call with one."""

    @overload
    def __call__(self, sources: loading.Sources, /, *given: Given.args, **options: Given.kwargs) -> Wiki: ...
    @overload
    def __call__(
        self, first: loading.Sources, second: loading.Sources, /, *others: Any, **options: Any
    ) -> Wiki: ...


def _load_with(options: Callable[Given, loading.LoadOptions]) -> _Load[Given]:
    load: Any = _giving_a_wiki(loading.load)
    return cast("_Load[Given]", spread(load, options))


open = Wiki
load = _load_with(loading.LoadOptions)

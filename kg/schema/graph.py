"""The node and edge types, from which the tables, both graph engines and the RDF follow."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kg.schema.site import Namespace


@dataclass(frozen=True)
class Property:
    name: str
    type: Literal["STRING", "INT64", "DOUBLE", "BOOLEAN"]
    """As DuckDB spells it."""

    @property
    def table(self) -> str:
        """Where SQL finds one of the `COMPUTED`, beside each article's id."""
        return f"computed_{self.name}"


@dataclass(frozen=True)
class Node:
    label: str
    table: str
    """The table that holds it, in the rows whose `label` matches."""
    properties: tuple[Property, ...]
    rdf_class: str | None = None
    namespace: Namespace = Namespace.MAIN


@dataclass(frozen=True)
class Edge:
    name: str
    sources: tuple[Node, ...]
    targets: tuple[Node, ...]
    predicate: str | None
    """Its RDF property, where every edge of this type is one triple with that property."""
    properties: tuple[Property, ...] = ()

    @property
    def table(self) -> str:
        """The table that holds it: `source` and `target` node ids, then the properties."""
        return self.name.lower()


IRI = Property("iri", "STRING")
"""Identifies a node among all labels, and stays the same from one load to the next."""

OWNER = "_kg"
"""The property that marks a node as ours, in a database that may have others. It holds our label for it."""
VANISHED = "Vanished"
"""In Neo4j, the label of a node that left the knowledge base, and stays for what a user attached to it."""

_NAMES = (IRI, Property("title", "STRING"), Property("lang", "STRING"))

ARTICLE = Node(
    "Article",
    "pages",
    (
        *_NAMES,
        Property("page_id", "INT64"),
        Property("revision", "INT64"),
        Property("abstract", "STRING"),
        Property("wikidata", "STRING"),
        Property("disambiguation", "BOOLEAN"),
    ),
    "kg:Article",
)
PAGERANK, COMMUNITY = COMPUTED = Property("pagerank", "DOUBLE"), Property("community", "INT64")
"""An article has these too. They follow from all links of its wiki, and are computed when first named."""
DAMPING = 0.85
"""That of `PAGERANK`."""

RED_LINK = Node("RedLink", "pages", _NAMES)
REDIRECT = Node("Redirect", "pages", _NAMES, "kg:Redirect")
CATEGORY = Node(
    "Category", "pages", (*_NAMES, Property("hidden", "BOOLEAN")), "skos:Concept", Namespace.CATEGORY
)
TEMPLATE = Node("Template", "pages", _NAMES, "kg:Template", Namespace.TEMPLATE)
RESOURCE = Node("Resource", "resources", _NAMES)
CLASS = Node("Class", "resources", (IRI, Property("title", "STRING")))
PROPERTY = Node("Property", "resources", (IRI, Property("title", "STRING")))
CONCEPT = Node("Concept", "resources", (IRI, Property("title", "STRING")))

IN_SCHEME = "skos:inScheme"
"""An enrichment that says this of something new makes it a concept, whether or not it has an edge."""

NODES = (ARTICLE, RED_LINK, REDIRECT, CATEGORY, TEMPLATE, RESOURCE, CLASS, PROPERTY, CONCEPT)
NODE_TABLES = ("pages", "resources")
"""In the order of their ids, which run on from one to the next."""

LINKS_TO = Edge("LINKS_TO", (ARTICLE,), (ARTICLE, RED_LINK), "dbo:wikiPageWikiLink")
REDIRECTS_TO = Edge("REDIRECTS_TO", (REDIRECT,), (ARTICLE, RED_LINK), "dbo:wikiPageRedirects")
IN_CATEGORY = Edge("IN_CATEGORY", (ARTICLE,), (CATEGORY,), "dct:subject")
SUBCATEGORY_OF = Edge("SUBCATEGORY_OF", (CATEGORY,), (CATEGORY,), "skos:broader")
USES_TEMPLATE = Edge("USES_TEMPLATE", (ARTICLE,), (TEMPLATE,), "dbp:wikiPageUsesTemplate")

_THINGS = (ARTICLE, RED_LINK, CATEGORY, RESOURCE)
# A loaded file may have named a class or a property without saying what it is, which made it a resource.
_CLASSES = (CLASS, RESOURCE)

ENRICHMENT = Property("enrichment", "STRING")
"""The name of the enrichment that states an edge. A loaded edge has none."""
_SHARE, _COUNT = Property("share", "DOUBLE"), Property("count", "INT64")
_SCORES = (ENRICHMENT, _SHARE, Property("support", "DOUBLE"), _COUNT)

SAME_AS = Edge("SAME_AS", _THINGS, (*_THINGS, TEMPLATE), "owl:sameAs")
HAS_TYPE = Edge(
    "HAS_TYPE", _THINGS, _CLASSES, "rdf:type", (ENRICHMENT, Property("via", "STRING"), _SHARE, _COUNT)
)
SUBCLASS_OF = Edge("SUBCLASS_OF", (CLASS,), (CLASS,), "rdfs:subClassOf")
FACT = Edge("FACT", (*_THINGS, CLASS), (*_THINGS, CLASS), None, (Property("predicate", "STRING"),))
RANGE = Edge("RANGE", (PROPERTY, RESOURCE), _CLASSES, "rdfs:range", _SCORES)
DESCRIBES = Edge("DESCRIBES", (TEMPLATE, RESOURCE), _CLASSES, "kg:describes", _SCORES)

MAPPING_SCORES = ("synset_relatedness", "group_relatedness", "probability", "commonness", "confidence")
MAPS_TO = Edge(
    "MAPS_TO",
    (CONCEPT, CLASS, RESOURCE),
    (ARTICLE, RED_LINK),
    "skos:closeMatch",
    (
        ENRICHMENT,
        Property("via", "STRING"),
        Property("term", "STRING"),
        *(Property(name, "DOUBLE") for name in MAPPING_SCORES),
    ),
)

PAGE_EDGES = (LINKS_TO, REDIRECTS_TO, IN_CATEGORY, SUBCATEGORY_OF, USES_TEMPLATE)
"""Between the pages of one wiki."""
STATEMENT_EDGES = (SAME_AS, HAS_TYPE, SUBCLASS_OF, FACT)
"""Made from statements about IRIs. `FACT` takes every predicate that has no type of its own."""
ENRICHED_EDGES = (HAS_TYPE, RANGE, DESCRIBES, MAPS_TO)
"""Made from enrichments' statements. An end that is new gets the first of its labels that is no page's."""

EDGES = tuple(dict.fromkeys((*PAGE_EDGES, *STATEMENT_EDGES, *ENRICHED_EDGES)))

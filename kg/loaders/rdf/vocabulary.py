"""The predicates in which DBpedia, and our own export, speak of pages."""

from kg.schema.rdf import term

LABEL = term("rdfs:label")
TYPE = term("rdf:type")
SAME_AS = term("owl:sameAs")
LINK = term("dbo:wikiPageWikiLink")
REDIRECT = term("dbo:wikiPageRedirects")
DISAMBIGUATES = term("dbo:wikiPageDisambiguates")
LANGUAGE_LINK = term("dbo:wikiPageInterLanguageLink")
PAGE_ID = term("dbo:wikiPageID")
REVISION = term("dbo:wikiPageRevisionID")
# Early releases used skos:subject.
CATEGORIES = (term("dct:subject"), term("skos:subject"), term("skos:broader"))
ABSTRACTS = (term("rdfs:comment"), term("dbo:abstract"))
"""The fuller one comes last."""

DECLARED_KINDS = tuple(map(term, ("owl:Class", "owl:ObjectProperty", "owl:DatatypeProperty")))
PAGE_CLASSES = tuple(map(term, ("kg:Article", "kg:Redirect", "kg:Template", "skos:Concept")))

HELD_BY_PAGES = (REDIRECT, *CATEGORIES, term("foaf:isPrimaryTopicOf"))
"""Said of a page, these are its own edges and properties, and not facts."""
IN_RDF_ONLY = (
    DISAMBIGUATES,
    *map(term, ("dbo:wikiPageExternalLink", "dbo:thumbnail", "foaf:depiction", "foaf:homepage")),
)
"""Our export says these of its articles, whose graph has no edge for them."""
_FLAGS = (term("kg:disambiguation"), term("kg:hidden"))
ONLY_OF_PAGES = (*_FLAGS, LABEL, PAGE_ID, REVISION, DISAMBIGUATES, LANGUAGE_LINK, *ABSTRACTS, *HELD_BY_PAGES)
"""A DBpedia resource of which one of these, or a link, is said is a page."""

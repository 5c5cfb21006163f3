"""Says why a SPARQL query may have found nothing: which of its terms no triple has, and what is near."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from pyoxigraph import NamedNode

from kg.queries.sparql import SparqlEngine
from kg.rows import Rows
from kg.schema.iris import page_iri, read_resource
from kg.schema.rdf import PREFIXES, compact, expand
from kg.stores.catalog import Catalog
from kg.stores.rdf.dialect.prefixes import BUILT_IN, declared_prefixes, missing_declarations
from kg.stores.rdf.rewriting import Rewriting

_MOST_TERMS = 30
_VOCABULARIES = (PREFIXES["dbo"], PREFIXES["dbp"])
_DECLARED = (
    "VALUES ?kind { owl:Class owl:ObjectProperty owl:DatatypeProperty } ?term a ?kind FILTER isIRI(?term)"
)
_MOST_DECLARED = 10_000
_STAND_INS = {expand("geo:geometry"): expand("georss:point")}
_NOT_IN_DUMPS = ("http://dbpedia.org/class/yago/", "http://umbel.org/", "http://purl.org/linguistics/gold/")


def found_nothing(rows: Rows) -> bool:
    """No row, or only a no or a count of 0."""
    return len(rows) == 0 or (len(rows) == 1 and not any(rows[0].values()))


def hints(text: str, store: SparqlEngine, catalog: Catalog | None, is_mapped: bool) -> list[str]:
    query = Rewriting(text)
    iris = dict(islice(_iris(query), _MOST_TERMS))
    terms = _Terms(store, catalog, is_mapped, list(iris))
    found = [terms.about_iri(iri, query.word(place - 1) in ("{", ".")) for iri, place in iris.items()]
    found += map(terms.about_text, islice(_plain_literals(query), _MOST_TERMS))
    return [hint for hint in dict.fromkeys(found) if hint]


@dataclass(frozen=True)
class _Terms:
    """Each `about` gives a hint, or nothing."""

    store: SparqlEngine
    catalog: Catalog | None
    is_mapped: bool
    named: list[str]

    def about_iri(self, iri: str, is_subject: bool) -> str:
        if not self._is_used(f"<{iri}>"):
            return f"No triple has {_short(iri)}. {self._advice(iri)}".strip()
        if iri.startswith(PREFIXES["dbo"]) and not is_subject and not self._is_stated(f"<{iri}>"):
            return f"Only the ontology has {_short(iri)}. {self._advice(iri)}".strip()
        if not read_resource(iri):
            return ""
        if targets := self.store.run(f"SELECT ?page {{ <{iri}> dbo:wikiPageRedirects ?page }}")["page"]:
            return f"{_short(iri)} is a redirect. Did you mean {_short(targets[0])}?"
        if is_subject and not self._holds(f"<{iri}> ?p ?o FILTER(?p != rdfs:label)"):
            return f"Nothing is said about {_short(iri)}: its page is not loaded."
        return ""

    def about_text(self, literal: str) -> str:
        tagged = f"{literal}@{self.catalog.site.language_tag if self.catalog else 'en'}"
        if self._holds(f"?s ?p {tagged}") and not self._holds(f"?s ?p {literal}"):
            return f"No triple has the text {literal} without a language. Did you mean {tagged}?"
        return ""

    def _holds(self, pattern: str) -> bool:
        return bool(self.store.run(f"ASK {{ {pattern} }}")[0]["answer"])

    def _is_stated(self, term: str) -> bool:
        """As a property or a class of something."""
        return self._holds(f"?s {term} ?o") or self._holds(f"?s a {term}")

    def _is_used(self, term: str) -> bool:
        return any(self._holds(each.format(term)) for each in ("?s {} ?o", "?s ?p {}", "{} ?p ?o"))

    def _advice(self, iri: str) -> str:
        if iri.startswith(_NOT_IN_DUMPS):
            return "It comes from DBpedia's links to other data, not from a dump: load those files for it."
        near = _STAND_INS.get(iri) or self._page_near(iri) or self._term_near(iri)
        advice = f"Did you mean {_short(near)}?" if near and near != iri else ""
        if iri.startswith(PREFIXES["dbo"]) and not self.is_mapped:
            advice += " No mappings are loaded: `kg load dbpedia-mappings:LANG` adds dbo: types and facts."
        return advice.strip()

    def _page_near(self, iri: str) -> str | None:
        lang, title = read_resource(iri) or (None, "")
        if not self.catalog or lang != self.catalog.site.lang:
            return None
        return next((page_iri(self.catalog.site, each) for each in self.catalog.similar(title)), None)

    def _term_near(self, iri: str) -> str | None:
        """Listing all properties would read the whole store, so we try those that are quick to find."""
        namespace, _, name = iri.rpartition("/")
        if not name or not namespace.endswith(("/ontology", "/property")):
            return None
        recased = [name, name[0].swapcase() + name[1:]]
        names = [*recased, *(each[:-1] if each.endswith("s") else each + "s" for each in recased)]
        spellings = (space + each for each in names for space in (namespace + "/", *_VOCABULARIES))
        if near := next((each for each in spellings if self._is_stated(f"<{each}>")), None):
            return near
        pages = " ".join(f"<{each}>" for each in self.named)
        own = self.store.run(f"SELECT DISTINCT ?p {{ VALUES ?s {{ {pages} }} ?s ?p ?o }}")["p"]
        declared = self.store.run(f"SELECT ?term {{ {_DECLARED} }} LIMIT {_MOST_DECLARED}")["term"]
        terms = sorted({*own, *declared} - {iri}, reverse=True)
        by_name = {each.rpartition("/")[2].lower(): each for each in terms}
        close = (by_name[each] for each in get_close_matches(name.lower()[:100], by_name, 3, 0.7))
        return next((each for each in close if self._is_stated(f"<{each}>")), None)


def _in_patterns(query: Rewriting) -> Iterator[int]:
    """The places in the query's own groups, but for those of a CONSTRUCT's template and in expressions."""
    skipped_to, depth = -1, 0
    for place in query.own:
        word = query.word(place)
        is_call = word == "(" and query.kind(place - 1) in ("word", "name", "iri")
        if is_call or (word == "{" and query.word(place - 1) == "CONSTRUCT"):
            skipped_to = max(skipped_to, query.end(place))
        depth += (word == "{") - (word == "}")
        is_term = query.word(place + 1) != "(" and query.word(place - 1) != "GRAPH"
        if depth and place > skipped_to and is_term:
            yield place


def _iris(query: Rewriting) -> Iterator[tuple[str, int]]:
    """Each with its place."""
    prefixes = missing_declarations(query.tokens) | declared_prefixes(query.tokens)
    for place in _in_patterns(query):
        token = query.tokens[place]
        prefix, _, local = token[0].partition(":")
        if (token["iri"] or (token["name"] and prefix in prefixes)) and query.word(place - 2) != "^":
            iri = token[0][1:-1] if token["iri"] else prefixes[prefix] + local.replace("\\", "")
            with suppress(ValueError):
                if not iri.startswith(tuple(BUILT_IN.values())):
                    yield NamedNode(iri).value, place


def _plain_literals(query: Rewriting) -> Iterator[str]:
    for place in _in_patterns(query):
        is_plain = query.kind(place + 1) != "language" and query.word(place + 1) != "^"
        if query.kind(place) == "string" and is_plain and query.word(place - 1) != "BIF:CONTAINS":
            yield query.tokens[place][0]


def _short(iri: str) -> str:
    local = compact(iri).partition(":")[2]
    # Other signs would need escaping in a prefixed name.
    return compact(iri) if local.replace("_", "").replace("-", "").isalnum() else f"<{iri[:300]}>"

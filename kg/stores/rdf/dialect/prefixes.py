"""The prefixes that a query need not declare: ours, and those of dbpedia.org's query forms."""

from __future__ import annotations

import re
from itertools import pairwise

from kg.schema.rdf import PREFIXES
from kg.stores.rdf.sparql_tokens import Token

BUILT_IN = {"bif": "bif:", "sql": "sql:"}
"""Of Virtuoso's functions. It allows no query to declare them."""

_KNOWN = {
    **dict.fromkeys(("", "dbpedia"), PREFIXES["dbr"]),
    **dict.fromkeys(("dbpedia2", "dbpprop"), PREFIXES["dbp"]),
    "dbpedia-owl": PREFIXES["dbo"],
    "category": PREFIXES["dbc"],
    "template-en": PREFIXES["dbt"],
    "wikidata": PREFIXES["wd"],
    "bibo": "http://purl.org/ontology/bibo/",
    "cc": "http://web.resource.org/cc/",
    "dbd": "http://dbpedia.org/datatype/",
    "dul": "http://www.ontologydesignpatterns.org/ont/dul/DUL.owl#",
    "fn": "http://www.w3.org/2005/xpath-functions#",
    "freebase": "http://rdf.freebase.com/ns/",
    "geodata": "http://sws.geonames.org/",
    "geonames": "http://www.geonames.org/ontology#",
    "gold": "http://purl.org/linguistics/gold/",
    "gr": "http://purl.org/goodrelations/v1#",
    "opencyc": "http://sw.opencyc.org/concept/",
    "sioc": "http://rdfs.org/sioc/ns#",
    "umbel-rc": "http://umbel.org/umbel/rc/",
    "units": "http://dbpedia.org/units/",
    "vcard": "http://www.w3.org/2001/vcard-rdf/3.0#",
    "virtrdf": "http://www.openlinksw.com/schemas/virtrdf#",
    "wdt": "http://www.wikidata.org/prop/direct/",
    "yago": "http://dbpedia.org/class/yago/",
    "yago-res": "http://yago-knowledge.org/resource/",
    **BUILT_IN,
    **PREFIXES,
}
_BY_LANGUAGE = {
    "dbpedia": "http://{}.dbpedia.org/resource/",
    "prop": "http://{}.dbpedia.org/property/",
    "wikipedia": "http://{}.wikipedia.org/wiki/",
}
_OF_A_LANGUAGE = re.compile(rf"({'|'.join(_BY_LANGUAGE)})-([a-z-]+)")


def declared_prefixes(tokens: list[Token]) -> dict[str, str]:
    declarations = (place for place, (word, _) in enumerate(pairwise(tokens[1:]), 1) if word["name"])
    return {
        tokens[place][0][:-1]: tokens[place + 1][0][1:-1]
        for place in declarations
        if tokens[place - 1][0].upper() == "PREFIX"
    }


def undeclared_prefixes(tokens: list[Token]) -> dict[str, str | None]:
    """Those that the query uses, each with its IRI if it is a known one."""
    used = {token["name"].partition(":")[0] for token in tokens if token["name"]}
    return {name: _iri(name) for name in sorted(used - set(declared_prefixes(tokens)) - {"_"})}


def missing_declarations(tokens: list[Token]) -> dict[str, str]:
    return {name: iri for name, iri in undeclared_prefixes(tokens).items() if iri}


def _iri(name: str) -> str | None:
    if name not in _KNOWN and (parts := _OF_A_LANGUAGE.fullmatch(name)):
        return _BY_LANGUAGE[parts[1]].format(parts[2])
    return _KNOWN.get(name)

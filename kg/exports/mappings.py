"""Writes the pages of an ontology's concepts as SSSOM, or as `skos:closeMatch` triples."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
from pyoxigraph import NamedNode, RdfFormat, Triple, serialize

from kg.errors import KgError
from kg.rows import Rows
from kg.rows.writing import write_tsv
from kg.schema.curies import curies_of, page_prefix
from kg.schema.iris import iri_name, page_iri
from kg.schema.ontology import Ontology
from kg.schema.rdf import PREFIXES, expand
from kg.schema.site import Site

Writer = Callable[[Ontology, Site, Rows, BinaryIO], None]
"""Takes the wiki, and rows of `concept`, `label`, `title`, `confidence` and `via`."""

_CLOSE_MATCH = "skos:closeMatch"
_JUSTIFICATIONS = {"method": "semapv:CompositeMatching", "ontology": "semapv:UnspecifiedMatching"}
_BY_A_PERSON = "semapv:ManualMappingCuration"


def mapping_writer(path: Path) -> Writer:
    ending = path.suffix.lower().removeprefix(".")
    if ending == "tsv":
        return _write_sssom
    if syntax := RdfFormat.RDF_XML if ending == "owl" else RdfFormat.from_extension(ending):
        return partial(_write_triples, syntax)
    raise KgError(
        f"The name {path.name} does not say which format to write. "
        "End it in .sssom.tsv, or for triples in .ttl, .nt, .rdf or .jsonld."
    )


def _write_sssom(ontology: Ontology, site: Site, matches: Rows, file: BinaryIO) -> None:
    namespaces, curies = curies_of(ontology)
    subjects = [curies[iri] for iri in matches["concept"]]
    used = {subject.partition(":")[0] for subject in subjects}
    namespaces = {prefix: namespace for prefix, namespace in namespaces.items() if prefix in used}
    namespaces |= {
        page_prefix(site): page_iri(site, ""),
        "semapv": "https://w3id.org/semapv/vocab/",
        "skos": PREFIXES["skos"],
        "sssom": "https://w3id.org/sssom/",
    }
    header = [
        "curie_map:",
        *(f"  {prefix}: {_scalar(namespace)}" for prefix, namespace in sorted(namespaces.items())),
        f"mapping_set_id: {ontology.iri}:{site.lang}",
        "license: https://w3id.org/sssom/license/unspecified",
        "mapping_tool: kg",
    ]
    file.write("".join(f"#{line}\n" for line in header).encode())
    columns = {
        "subject_id": subjects,
        "subject_label": matches["label"],
        "predicate_id": [_CLOSE_MATCH] * len(matches),
        "object_id": [f"{page_prefix(site)}:{iri_name(title)}" for title in matches["title"]],
        "object_label": matches["title"],
        "mapping_justification": [_JUSTIFICATIONS.get(via, _BY_A_PERSON) for via in matches["via"]],
        "confidence": [f"{confidence:g}" for confidence in matches["confidence"]],
    }
    write_tsv([pa.table({name: pa.array(cells, pa.string()) for name, cells in columns.items()})], file)


def _scalar(iri: str) -> str:
    """YAML would take a colon at the end for the start of a mapping."""
    return json.dumps(iri, ensure_ascii=False) if iri.endswith(":") else iri


def _write_triples(syntax: RdfFormat, _: Ontology, site: Site, matches: Rows, file: BinaryIO) -> None:
    predicate = NamedNode(expand(_CLOSE_MATCH))
    triples = (
        Triple(NamedNode(row.concept), predicate, NamedNode(page_iri(site, row.title))) for row in matches
    )
    serialize(
        triples, file, syntax, prefixes={"skos": PREFIXES["skos"], page_prefix(site): page_iri(site, "")}
    )

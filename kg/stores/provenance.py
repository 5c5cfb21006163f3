"""The VoID description of a knowledge base: what it came from, and under which licence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pyoxigraph import Literal, NamedNode, Triple

from kg.schema.rdf import expand
from kg.stores.manifest import Source

_WIKIMEDIA_LICENCE = NamedNode("https://creativecommons.org/licenses/by-sa/4.0/")


def _name(prefixed: str) -> NamedNode:
    return NamedNode(expand(prefixed))


def describe(sources: Iterable[Source]) -> list[Triple]:
    return list(
        dict.fromkeys(Triple(subject, _name(name), value) for subject, name, value in _statements(sources))
    )


def _statements(sources: Iterable[Source]) -> Iterator[tuple[NamedNode, str, NamedNode | Literal]]:
    dataset = _name("kg:dataset")
    yield dataset, "rdf:type", _name("void:Dataset")
    yield dataset, "void:vocabulary", _name("dbo:")
    for source in sources:
        file = _name(f"kg:source:{source.sha256}")
        yield dataset, "dct:source", file
        yield file, "dct:title", Literal(source.name)
        if source.site and source.site.is_wikimedia:
            yield dataset, "dct:license", _WIKIMEDIA_LICENCE
            yield file, "dct:license", _WIKIMEDIA_LICENCE
            yield (
                file,
                "dct:creator",
                Literal(f"The contributors to {source.site.dbname or source.site.base}"),
            )
        else:
            yield (
                dataset,
                "dct:rights",
                Literal(f"What came from {source.name} is under the licence of that file."),
            )

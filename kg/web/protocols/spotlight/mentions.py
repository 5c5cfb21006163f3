"""The linker's mentions, with Spotlight's filters applied."""

from __future__ import annotations

from dataclasses import dataclass

from kg.rows.documents import Document
from kg.schema.rdf import PREFIXES
from kg.web.protocols.entities import Entity, entities
from kg.web.protocols.spotlight.asking import SpotlightRequest
from kg.wiki import Wiki

_NAMESPACES = {
    "DBpedia": PREFIXES["dbo"],
    "Schema": PREFIXES["schema"],
    "Wikidata": PREFIXES["wd"],
    "DUL": "http://www.ontologydesignpatterns.org/ont/dul/DUL.owl#",
}


@dataclass(frozen=True)
class Sense:
    entity: Entity
    score: float
    next_share: float
    """The next sense's score as a share of this one's."""

    @property
    def types(self) -> list[str]:
        return [name for iri in self.entity.classes if (name := _type_name(iri))]


@dataclass(frozen=True)
class Mention:
    text: str
    start: int
    confidence: float
    senses: list[Sense]


def mentions_in(wiki: Wiki, asked: SpotlightRequest, senses: int, threshold: float | None) -> list[Mention]:
    """Each with those of its best `senses` that pass the filters. One with none is left out."""
    document = Document(asked.text, None if asked.mentions is None else tuple(asked.mentions), 0, "text")
    linker = wiki.linker(threshold=threshold, candidates=senses + 1, model=asked.model)
    rows = linker.rows(linker.link([document])).to_pylist()
    wanted = {_type_key(name) for name in asked.options.types.split(",") if name.strip()}
    titles = (each["title"] for row in rows for each in row["candidates"][:senses])
    known = entities(wiki.knowledge_base, titles, needs_classes=bool(wanted))

    def passes(sense: Sense) -> bool:
        listed = [bool(wanted & set(map(_type_key, sense.types)))] if wanted else []
        listed += [] if asked.selected is None else [sense.entity.iri in asked.selected]
        is_let_in = all(listed) if asked.options.policy == "whitelist" else not any(listed)
        return is_let_in and sense.entity.in_links >= asked.options.support

    found = []
    for row in rows:
        scores = [each["score"] for each in row["candidates"]]
        ranked = [
            Sense(known[each["title"]], score, round(following / score, 4) if score else 0.0)
            for each, score, following in zip(
                row["candidates"][:senses], scores, [*scores[1:], 0], strict=False
            )
        ]
        if kept := list(filter(passes, ranked)):
            found.append(Mention(row["text"], row["start"], row["confidence"], kept))
    return found


def _type_name(iri: str) -> str | None:
    return next(
        (f"{name}:{iri.removeprefix(start)}" for name, start in _NAMESPACES.items() if iri.startswith(start)),
        None,
    )


def _type_key(typed: str) -> str:
    """A type may be given as `DBpedia:Person`, as its IRI, or as just `Person`."""
    name = _type_name(typed.strip()) or typed.strip()
    return (name if ":" in name else f"DBpedia:{name}").lower()

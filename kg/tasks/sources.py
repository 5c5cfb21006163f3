"""What each method is unsure of."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from kg.algorithms.enrichment.options import InfoboxMappingOptions
from kg.algorithms.matching.options import MatchReviewOptions
from kg.algorithms.unmapped.kinds import KINDS
from kg.api.dbpedia import findings, infobox_mappings
from kg.api.facts import Facts
from kg.api.matching import match_review
from kg.api.translation import translations
from kg.errors import KgError
from kg.rows import Row, Rows
from kg.schema.tasks import FillOptions
from kg.tasks.rights import NotAllowedError
from kg.work.decisions import Suggestion

if TYPE_CHECKING:
    from kg.knowledge_base import KnowledgeBase, PathLike

_EXAMPLES = 5
_MIDDLING = 0.5
_TRANSLATIONS_WEIGHED = 20_000
_TYPES_WEIGHED = 20_000
_CLASS_WORDS = {"PER": "people", "ORG": "organisations", "LOC": "places", "MISC": "other named things"}


@dataclass(frozen=True)
class Doubt:
    suggestion: Suggestion
    question: str
    evidence: str
    score: float | None
    """The method's own."""
    certainty: float
    """The least certain are asked first."""


def _either_way(suggestion: Suggestion, question: str, evidence: str, probability: float) -> Doubt:
    return Doubt(suggestion, question, evidence, probability, abs(2 * probability - 1))


def _ranges(kb: KnowledgeBase) -> Iterator[Doubt]:
    """Those of the stored enrichment, or else those that the default one would have."""
    from kg.algorithms.enrichment.settings import settings_of

    settings = settings_of(kb.generation, kb.lang)
    learning = vars(settings.options) if settings else {}
    for row in infobox_mappings(kb, InfoboxMappingOptions(examples=_EXAMPLES, reviewed=False, **learning)):
        kind = (
            f"{_CLASS_WORDS[row['class']]} ({row['class']})" if row["class"] in _CLASS_WORDS else row["class"]
        )
        things = f"values of “{row.key}”" if row.key else "articles"
        # As if one more value had been seen, and were wrong.
        score = row.share * row.support * row["count"] / (row["count"] + 1)
        yield Doubt(
            Suggestion("range", kb.lang, (row.template, row.key or "", row["class"])),
            f"Are the {things} {'in' if row.key else 'with'} {row.template or 'any infobox'} {kind}?",
            f"Share {row.share:.2f}, support {row.support:.2f}, count {row['count']:,}. "
            f"Such as: {'; '.join(row.examples or ())}",
            score,
            score,
        )


def _findings(kb: KnowledgeBase) -> Iterator[Doubt]:
    """The proposals and likely errors of the stored enrichment."""
    return (_finding(kb, row) for row in findings(kb))


def _types(kb: KnowledgeBase) -> Iterator[Doubt]:
    from kg.algorithms.enrichment.stored_ranges import enrichment_name
    from kg.algorithms.unmapped.stored import read_doubtful_types

    rows = read_doubtful_types(kb.generation, enrichment_name(kb.lang), _TYPES_WEIGHED)
    return (_finding(kb, row) for row in Rows.from_arrow(rows))


def _finding(kb: KnowledgeBase, row: Row) -> Doubt:
    kind = KINDS[row.kind]
    item = (kind.name, *(row[name] or "" for name in kind.claim))
    suggestion = Suggestion(
        "finding", kb.lang, item, "", row.title or "", kb.manifest.edition if row.title else 0
    )
    return _either_way(suggestion, kind.question.format_map(row), row.evidence or "", row.confidence)


def _translations(kb: KnowledgeBase, to: str) -> Iterator[Doubt]:
    for row in translations(kb, to).undecided(_TRANSLATIONS_WEIGHED):
        yield _either_way(
            Suggestion("translation", kb.lang, (row.source, row.target), to.strip().lower()),
            f"Is “{row.source}” in {kb.lang} “{row.target}” in {to}?",
            f"From the language link between {row.source_title} and {row.target_title}.",
            row.probability,
        )


def _ontology(kb: KnowledgeBase, file: PathLike | None = None, name: str | None = None) -> Iterator[Doubt]:
    """Each concept's best page, the concepts that may be one, and the pages that it may lack."""
    from kg.api.ontologies import Ontologies

    if (source := file or name) is None:
        raise KgError("Filling from ontology needs its FILE, or the --name of one that is mapped.")
    mapping = Ontologies(kb).map(source, name=name if file else None, store=False)
    lang, edition = kb.lang, kb.manifest.edition
    asked = {row.concept for row in mapping.matches if row.via != "method"}
    for row in mapping:
        if row.concept not in asked:
            asked.add(row.concept)
            yield _either_way(
                Suggestion("mapping", lang, (row.concept,), "", row.title, edition),
                f"Is the concept “{row.label}” the page {row.title}?",
                f"{row.concept}, by its term “{row.term}”.",
                row.confidence,
            )
    for row in mapping.duplicates:
        yield Doubt(
            Suggestion("duplicate", lang, tuple(sorted([row.concept, row.other]))),
            f"Are the concepts “{row.label}” and “{row.other_label}” the same?",
            f"{row.concept} and {row.other}: {row.reason}.",
            None,
            _MIDDLING,
        )
    for row in mapping.missing:
        yield Doubt(
            Suggestion("missing", lang, (), mapping.name, row.title, edition),
            f"Should {mapping.name} have a concept for {row.title}?",
            f"Its relatedness to the ontology's pages is {row.domain_relatedness:.2f}.",
            row.domain_relatedness,
            1 - _MIDDLING * row.domain_relatedness,
        )


def _matches(
    kb: KnowledgeBase, file: PathLike, name: str | None = None, sheet: str | None = None
) -> Iterator[Doubt]:
    for row in match_review(kb, file, MatchReviewOptions(name=name, sheet=sheet)):
        yield _either_way(
            Suggestion("match", kb.lang, tuple(row.item), row.scope, row.title, kb.manifest.edition),
            f"Is the row “{row.name}” about {row.title}?",
            f"Row {row.row} of {Path(file).name}: {'; '.join(filter(None, row.item))}",
            row.probability,
        )


def _facts(kb: KnowledgeBase, file: PathLike | None = None, about: str | None = None) -> Iterator[Doubt]:
    for row in Facts(kb).rank(file, about=about):
        triple = (row.subject, row.relation, row.object)
        yield _either_way(
            Suggestion("fact", kb.lang, triple),
            f"Is this of interest: {' – '.join(triple)}?",
            f"Times stated: {row['count']:,}.",
            row.score,
        )


SOURCES: dict[str, Callable[..., Iterator[Doubt]]] = {
    "ranges": _ranges,
    "findings": _findings,
    "types": _types,
    "translations": _translations,
    "ontology": _ontology,
    "matches": _matches,
    "facts": _facts,
}


def doubts_from(source: str, kb: KnowledgeBase, options: FillOptions, remote: bool) -> Iterator[Doubt]:
    """A source takes the options that its function has."""
    given = {
        name: value
        for name, value in vars(options).items()
        if value is not None and name not in ("limit", "parent")
    }
    if remote and {"file", "name"} & set(given):
        raise NotAllowedError("Files are read only on the server's machine. Use `kg tasks fill` there.")
    parameters = dict(list(inspect.signature(SOURCES[source]).parameters.items())[1:])
    if unknown := sorted(set(given) - set(parameters)):
        raise KgError(f"Filling from {source} takes no {_spelled(unknown[0])}. Leave it out.")
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in given:
            raise KgError(f"Filling from {source} needs {_spelled(name)}.")
    return SOURCES[source](kb, **given)


def _spelled(option: str) -> str:
    return "FILE" if option == "file" else f"--{option}"

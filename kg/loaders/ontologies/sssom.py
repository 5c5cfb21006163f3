"""The labels in an SSSOM file that a user has corrected."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from kg import progress
from kg.errors import InputError
from kg.rows.reading import read_table
from kg.rows.sheets import read_sheets
from kg.schema.curies import curies_of, page_prefix
from kg.schema.iris import page_iri, read_address
from kg.schema.ontology import Label, Ontology
from kg.schema.rdf import PREFIXES
from kg.schema.site import Site
from kg.schema.titles import normalize

_REQUIRED = ["subject_id", "object_id"]
_OPTIONAL = ["predicate_id", "predicate_modifier", "object_label", "mapping_justification"]
# One entry of the curie_map. A spreadsheet may have put the line in quotes, and empty cells after it.
_PREFIX = re.compile(r"""^"?#\s+([A-Za-z_][\w.-]*):\s+["']*([a-zA-Z][^\s"',;]*)""", re.MULTILINE)
_SAME = {"closematch", "exactmatch", "sameas", "equivalentclass", "hasdbxref", ""}
_NOT_THE_SAME = {"broadmatch", "narrowmatch", "relatedmatch", "differentfrom", "subclassof"}
_NO_PAGE = "NoTermFound"
_SHOWN = 3


@dataclass(frozen=True)
class _Said:
    label: Label
    is_curated: bool


def read_sssom(path: Path, ontology: Ontology, site: Site) -> list[Label]:
    """A row that says `Not`, or that the page is only broader, narrower or related, rejects that page."""
    if str(path) == "-":
        raise InputError("Labels cannot be read from standard input. Save them to a file.")
    table = read_table(path, _REQUIRED)
    table = table.rename_columns([re.sub(r"\s+", "_", name.lower()) for name in table.column_names])
    own, concepts = curies_of(ontology)
    prefixes = PREFIXES | own | {page_prefix(site): page_iri(site, "")}
    prefixes |= {"wikipedia": page_iri(site, "")}
    prefixes |= {
        prefix: iri for sheet in read_sheets(path, _REQUIRED) for prefix, iri in _PREFIX.findall(sheet.text)
    }
    said, foreign, mislabelled = [], [], []
    for cells in table.to_pylist():
        row = dict.fromkeys(_OPTIONAL, "") | cells
        subject, page = row["subject_id"], row["object_id"]
        if _concept(page, concepts, prefixes) and not _concept(subject, concepts, prefixes):
            subject, page = page, subject
        concept = _concept(subject, concepts, prefixes)
        title = _title(page or row["object_label"], prefixes, site)
        if concept is None or title is None:
            foreign.append(page if concept else subject)
        else:
            label = Label(concept, title, _is_accepted(row, path) and bool(title))
            said.append(_Said(label, row["mapping_justification"].endswith("ManualMappingCuration")))
            shown = normalize(row["object_label"], site).casefold()
            if title and shown and shown != title.casefold() and page == row["object_id"]:
                mislabelled.append(subject)
    if mislabelled:
        progress.warn(
            f"Rows of {path} whose object_label is not the title in object_id, which is the one that counts: "
            f"{len(mislabelled):,} ({', '.join(mislabelled[:_SHOWN])})."
        )
    _report_foreign(path, foreign, bool(said), ontology, site)
    return _one_page_each(said, path)


def _expanded(name: str, prefixes: dict[str, str]) -> str:
    prefix, colon, local = name.partition(":")
    return prefixes[prefix] + local if colon and prefix in prefixes else name.strip("<>")


def _concept(name: str, concepts: Container[str], prefixes: dict[str, str]) -> str | None:
    return iri if (iri := _expanded(name, prefixes)) in concepts else None


def _title(name: str, prefixes: dict[str, str], site: Site) -> str | None:
    """Empty for no page, and None for a thing that is not of this wiki."""
    if not name or name.rpartition(":")[2].rpartition("/")[2] == _NO_PAGE:
        return ""
    iri = _expanded(name, prefixes)
    # What follows one of our prefixes may have been typed as a title, with a question mark in it.
    lang, title = read_address(iri.replace("?", "%3F") if iri != name else iri)
    if lang != site.lang and (lang or iri != name or "://" in iri):
        return None
    return normalize(unquote(title.partition("#")[0]), site) or None


def _is_accepted(row: dict[str, str], path: Path) -> bool:
    predicate, modifier = re.split("[:#]", row["predicate_id"])[-1].lower(), row["predicate_modifier"].lower()
    if predicate not in _SAME | _NOT_THE_SAME:
        raise InputError(
            f"{path}: the predicate_id of {row['subject_id']} is {row['predicate_id']!r}. "
            "Use skos:closeMatch, exactMatch, broadMatch, narrowMatch or relatedMatch."
        )
    if modifier not in ("", "not"):
        raise InputError(
            f"{path}: the predicate_modifier of {row['subject_id']} is {row['predicate_modifier']!r}. "
            "Use Not, or leave it empty."
        )
    return predicate in _SAME and not modifier


def _report_foreign(path: Path, names: list[str], has_others: bool, ontology: Ontology, site: Site) -> None:
    fault = f"not between a concept of {ontology.name} and a page of the {site.lang} wiki"
    examples = ", ".join(names[:_SHOWN])
    if names and not has_others:
        raise InputError(f"The rows of {path} are {fault}: {examples}. Check the file, --name and --lang.")
    if names:
        progress.warn(f"Rows of {path} that are {fault}, and are left out: {len(names):,} ({examples}).")


def _one_page_each(said: list[_Said], path: Path) -> list[Label]:
    """A row that a person added wins over one that was left standing. Rejections come last, so they hold."""
    rejections = list(
        dict.fromkeys(each.label for each in said if each.label.title and not each.label.accepted)
    )
    rejected = {(label.concept, label.title) for label in rejections}
    answers: dict[str, list[_Said]] = defaultdict(list)
    for each in said:
        if (each.label.concept, each.label.title) not in rejected:
            answers[each.label.concept].append(each)
    labels: list[Label] = []
    for concept, own in answers.items():
        distinct = {each.label for each in own if each.is_curated} or {each.label for each in own}
        if len(distinct) > 1:
            titles = " and ".join(sorted(repr(label.title or _NO_PAGE) for label in distinct))
            raise InputError(f"{path} maps {concept} to {titles}. Keep one of these rows.")
        labels += distinct
    return labels + rejections

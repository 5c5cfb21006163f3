"""The concepts of a table of terms, or of a plain list."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from pyoxigraph import NamedNode

from kg import progress
from kg.errors import InputError
from kg.rows.reading import read_list, read_table
from kg.rows.sheets import read_sheets
from kg.schema.ontology import Concept, Term, Text, minted_iri

# For each part of a concept, the names that its column may have, the likeliest first.
_COLUMNS = {
    "term": ["term", "label", "preflabel", "preferredlabel", "preferredterm", "name", "keyword", "concept"],
    "id": ["iri", "uri", "id", "conceptid", "identifier", "concept", "code"],
    "synonyms": ["synonym", "altlabel", "alternativelabel", "alias", "aliase"],
    "parents": ["parent", "parentid", "broader", "broaderterm", "subclassof", "group", "category", "type"],
    "definition": ["definition", "description", "comment"],
    "tag": ["lang", "language"],
}
_SEVERAL = re.compile(r"[|;\n]")

_Row = dict[str, str]


def table_concepts(path: Path, ontology: str) -> list[Concept]:
    """Rows with one id make one concept. Without ids, so do rows with one term and the same parents."""
    rows = _rows(path)
    places: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        places[row["term"]].add(row["parents"])
    concepts: dict[str, Concept] = {}
    for row in rows:
        is_homonym = len(places[row["term"]]) > 1 and row["parents"]
        name = f"{row['term']} ({row['parents']})" if is_homonym else row["term"]
        iri = _iri(row["id"], ontology) if row["id"] else minted_iri(ontology, name)
        _add(concepts.setdefault(iri, Concept(iri)), row)
    by_label = {concept.terms[0].value.casefold(): iri for iri, concept in reversed(concepts.items())}
    for concept in concepts.values():
        parents = (
            iri if (iri := _iri(parent, ontology)) in concepts else by_label.get(parent.casefold(), parent)
            for parent in concept.parents
        )
        concept.parents = sorted(set(parents) - {concept.iri})
    return list(concepts.values())


def _add(concept: Concept, row: _Row) -> None:
    tag = row["tag"].lower().replace("_", "-")
    if not re.fullmatch(r"([a-z]{2,3}(-[a-z0-9]{2,8})*)?", tag):
        raise InputError(f"The language of {row['term']!r} is {row['tag']!r}. Give a tag such as en or fr.")
    is_named = any(term.tag == tag for term in concept.terms)
    concept.terms.append(Term(" ".join(row["term"].split()), tag, "synonym" if is_named else "label"))
    # Commas part synonyms only where nothing else does, and never inside 1,2-dichloroethane.
    synonyms = row["synonyms"] if _SEVERAL.search(row["synonyms"]) else row["synonyms"].replace(", ", "|")
    concept.terms += [Term(each, tag, "synonym") for each in _parts(synonyms)]
    concept.definitions += [Text(row["definition"], tag)] if row["definition"] else []
    concept.parents += _parts(row["parents"])


def _parts(cell: str) -> list[str]:
    return [" ".join(part.split()) for part in _SEVERAL.split(cell) if part.strip()]


def _iri(identifier: str, ontology: str) -> str:
    with suppress(ValueError):
        return NamedNode(identifier).value
    return minted_iri(ontology, identifier.replace("_", " "))


def _rows(path: Path) -> list[_Row]:
    blank = dict.fromkeys(_COLUMNS, "")
    if not (columns := _header(path)):
        return [blank | {"term": term} for term in read_list(path)]
    table = read_table(path, list(columns.values()))
    rows = table.select(list(columns.values())).rename_columns(list(columns)).to_pylist()
    if unnamed := sum(not row["term"] for row in rows):
        progress.warn(f"Rows of {path} that have no {columns['term']} and are left out: {unnamed:,}.")
    return [blank | row for row in rows if row["term"]]


def _header(path: Path) -> dict[str, str]:
    """The name of each part's column. A plain list has none."""
    heads = [sheet.head() for sheet in read_sheets(path, [])]
    for head in heads:
        is_wide = _is_wide([record.cells for record in head])
        # Further down a list, "name" or "concept" is just another term.
        for record in head if is_wide else head[:1]:
            if "term" in (columns := _columns(record.cells)):
                return columns
    if _is_wide([record.cells for record in heads[0]]):
        raise InputError(
            f"{path} has several columns, and none is named term or label. Put a row with the names "
            "term, and if you have them id, synonyms, parent and definition, above the data."
        )
    return {}


def _is_wide(rows: list[list[str]]) -> bool:
    return 2 * sum(sum(map(bool, cells)) > 1 for cells in rows) > len(rows) or (
        len(rows) > 1 and all(len(cells) > 1 for cells in rows) and any(rows[0][1:])
    )


def _columns(cells: list[str]) -> dict[str, str]:
    keys = {re.sub(r"^\w+:|[\W_]", "", cell.casefold()).removesuffix("s"): cell for cell in reversed(cells)}
    columns = {}
    for part, names in _COLUMNS.items():
        if found := [name for name in names if name in keys]:
            columns[part] = keys.pop(found[0])
    return columns

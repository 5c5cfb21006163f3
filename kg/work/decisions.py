"""What reviewers decided on the methods' suggestions."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from kg.schema.tasks import SuggestionKind
from kg.stores.folder import Generation
from kg.work.review_file import Transaction, reading, timestamp

if TYPE_CHECKING:
    from kg.stores.catalog import Catalog


@dataclass(frozen=True)
class Suggestion:
    """A claim that a person can confirm or reject.

    | kind        | scope                | item                          | title             |
    |-------------|----------------------|-------------------------------|-------------------|
    | range       |                      | template, key, class          |                   |
    | finding     |                      | its kind, then its claim      | its page, if any  |
    | mapping     |                      | the concept's IRI             | its page          |
    | duplicate   |                      | two concepts' IRIs, sorted    |                   |
    | missing     | the ontology's name  |                               | the page it lacks |
    | match       | `table_scope(names)` | the row's cells, as text      | its page          |
    | translation | the target language  | source term, target term      |                   |
    | fact        |                      | subject, relation, object     |                   |

    The key of a range is empty where the template describes the class. An accepted fact is of interest.
    """

    kind: SuggestionKind
    lang: str
    item: tuple[str, ...] = ()
    scope: str = ""
    title: str = ""
    edition: int = 0
    """`Manifest.edition` when the title was noted; 0 without a title."""
    is_example: bool = False
    """Whether it is about the example wiki."""


@dataclass(frozen=True)
class Decision(Suggestion):
    accepted: bool = False
    by: str = ""
    at: str = ""


_Named = TypeVar("_Named", bound=Suggestion)


def table_scope(columns: Iterable[str]) -> str:
    """A table is known by its header and a row by its cells, so the file may be moved, sorted or extended."""
    return "\t".join(columns)


def decisions(
    generation: Generation, catalog: Catalog, kind: SuggestionKind, scope: str = ""
) -> list[Decision]:
    """Those on the catalog's wiki, oldest first, with today's titles. One whose page is gone is left out."""
    stored = recorded(generation, kind, catalog.site.lang, scope)
    latest: dict[tuple[tuple[str, ...], str], Decision] = {}
    # A page may have been decided on under two titles.
    for each in filter(None, as_of_today(generation, catalog, stored)):
        latest.pop((each.item, each.title), None)
        latest[each.item, each.title] = each
    return list(latest.values())


def recorded(generation: Generation, kind: SuggestionKind, lang: str, scope: str = "") -> list[Decision]:
    """Oldest first, with the titles of their time."""
    with reading(generation.folder) as transaction:
        rows = transaction.execute(
            "SELECT * FROM suggestions WHERE (kind, lang, scope, is_example) = (?, ?, ?, ?) "
            "AND accepted IS NOT NULL ORDER BY turn",
            (kind, lang, scope, generation.manifest.is_example),
        ).fetchall()
    return [
        Decision(
            **vars(suggestion_in(row)),
            accepted=bool(row["accepted"]),
            by=row["decided_by"],
            at=row["decided_at"],
        )
        for row in rows
    ]


def as_of_today(generation: Generation, catalog: Catalog, stored: Sequence[_Named]) -> list[_Named | None]:
    """Each with the title that its page has now, or None if the page is gone."""
    if not any(each.title for each in stored):
        return list(stored)
    import pyarrow as pa

    from kg.stores.renames import follow

    titles = pa.array([each.title for each in stored], pa.string())
    pages = follow(generation, catalog, titles, [each.edition for each in stored]).pages
    edition = generation.manifest.edition
    return [
        each if not each.title else replace(each, title=title, edition=edition) if title else None
        for each, title in zip(stored, catalog.titles(pages).to_pylist(), strict=True)
    ]


def suggestion_in(row: Mapping[str, Any]) -> Suggestion:
    item = tuple(json.loads(row["item"]))
    return Suggestion(
        row["kind"], row["lang"], item, row["scope"], row["title"], row["edition"], bool(row["is_example"])
    )


def note(transaction: Transaction, suggestion: Suggestion) -> int:
    """Its id, which is the same whenever it is noted."""
    [[number]] = transaction.execute(
        "INSERT INTO suggestions (kind, lang, scope, item, title, edition, is_example) "
        "VALUES (:kind, :lang, :scope, :item, :title, :edition, :is_example) "
        "ON CONFLICT DO UPDATE SET kind = kind RETURNING id",
        vars(suggestion) | {"item": json.dumps(suggestion.item)},
    ).fetchall()
    return number


def record(transaction: Transaction, suggestion: Suggestion, accepted: bool, by: str) -> None:
    """Decide in place of any earlier decision."""
    transaction.execute(
        "UPDATE suggestions SET accepted = ?, decided_by = ?, decided_at = ?, "
        "turn = (SELECT coalesce(max(turn), 0) + 1 FROM suggestions) WHERE id = ?",
        (accepted, by, timestamp(), note(transaction, suggestion)),
    )


def take_back(transaction: Transaction, ids: Iterable[int | None]) -> None:
    transaction.executemany(
        "UPDATE suggestions SET accepted = NULL, decided_by = NULL, decided_at = NULL WHERE id = ?",
        [(each,) for each in ids],
    )

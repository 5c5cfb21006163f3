"""Puts suggestions in the queue, and decides on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kg.algorithms.unmapped.kinds import KINDS
from kg.errors import KgError
from kg.rows import Row, Rows
from kg.schema.rdf import compact, term_iri
from kg.schema.tasks import FillOptions
from kg.tasks.applying import apply_to_graph
from kg.tasks.board import Board, one_of
from kg.tasks.listing import as_rows, described
from kg.tasks.rights import Access, access
from kg.tasks.sources import SOURCES, Doubt, doubts_from
from kg.tasks.wording import LONGEST_LINE, checked
from kg.work.decisions import Suggestion, as_of_today, note, record, suggestion_in
from kg.work.review_file import Transaction, reading, writing

if TYPE_CHECKING:
    from kg.stores.catalog import Catalog

_CLASSES = ["PER", "ORG", "LOC", "MISC"]
_DATATYPES = [f"xsd:{name}" for name in ("integer", "double", "gYear", "gYearMonth", "date")]


def fill(board: Board, source: str, options: FillOptions) -> Rows:
    """Queue the `limit` most doubtful suggestions of a method that are neither queued nor decided.

    `source` is ranges, findings or types; translations, with `to`; ontology, with its `file` or stored
    `name`; matches, with the table's `file` and any `name` column and `sheet`; or facts, in a `file` or
    `about` a page.
    """
    with reading(board.folder) as transaction:
        board.place_under(transaction, options.parent)
        known = _known_claims(board, transaction)
    doubts = doubts_from(one_of(source, SOURCES, "source"), board.kb, options, board.remote)
    fresh = _most_doubtful((each for each in doubts if _claim(each.suggestion) not in known), options.limit)
    with writing(board.folder) as transaction:
        # Someone else may have filled it while the method ran.
        known = _known_claims(board, transaction)
        made = [
            board.insert(
                transaction,
                options.parent,
                text=each.question[:LONGEST_LINE],
                suggestion=note(
                    transaction, replace(each.suggestion, is_example=board.kb.manifest.is_example)
                ),
                score=each.score and round(each.score, 4),
                evidence=each.evidence[:LONGEST_LINE],
            )
            for each in fresh
            if _claim(each.suggestion) not in known
        ]
        return as_rows(described(transaction, made, board.remote))


def confirm(board: Board, task: int) -> Row:
    """The suggestion is right, or the fact is of interest. That finishes the task."""
    with board.changing(task, "decide") as (transaction, found):
        if not _today(board, [suggestion := _suggestion(board, transaction, found)]):
            raise KgError(
                f"Task {task} suggests {suggestion.title!r}, which was merged or deleted since, so a "
                "decision would count for nothing. Reject it, with --correct if another page is right."
            )
        record(transaction, suggestion, True, board.person)
        board.update(transaction, task, "confirmed", done=True)
    apply_to_graph(board.kb, found.task["suggestion"])
    return board.show(task)


def reject(board: Board, task: int, correct: str | None = None) -> Row:
    """The suggestion is wrong. `correct`, the right class, property, page or translation, is confirmed."""
    with board.changing(task, "decide") as (transaction, found):
        wrong = _suggestion(board, transaction, found)
        record(transaction, wrong, False, board.person)
        correction, said = None, ""
        if correct is not None:
            right = _corrected(board, wrong, checked(correct, "correction"))
            if _claim(right) in _today(board, [wrong]):
                raise KgError(f"{correct!r} is what task {task} suggests. Confirm it instead.")
            correction = _confirm_correction(board, transaction, task, right)
            said = f"It is {right.title if right.item == wrong.item else right.item[-1]}."
        board.update(transaction, task, "rejected", said, done=True, correction=correction)
    apply_to_graph(board.kb, found.task["suggestion"], is_corrected=correct is not None)
    return board.show(task)


def _suggestion(board: Board, transaction: Transaction, found: Access) -> Suggestion:
    [row] = transaction.execute("SELECT * FROM suggestions WHERE id = ?", (found.task["suggestion"],))
    if row["is_example"] != board.kb.manifest.is_example:
        raise KgError(
            f"Task {found.task['id']} is about a wiki that has been replaced, so a decision would count "
            "for nothing. `kg tasks fill` queues suggestions for this one."
        )
    return suggestion_in(row)


def _confirm_correction(board: Board, transaction: Transaction, task: int, right: Suggestion) -> int | None:
    """Its id, to take it back by. If it is in the queue itself, its own task holds the decision."""
    number = note(transaction, right)
    queued = transaction.execute(
        "SELECT tasks.id, accepted FROM tasks JOIN suggestions ON suggestions.id = suggestion "
        "WHERE suggestion = ?",
        (number,),
    ).fetchone()
    if queued and queued["accepted"]:
        return None
    if queued:
        access(transaction, board.person, queued["id"], "decide")
        board.update(transaction, queued["id"], "confirmed", f"In task {task}.", done=True)
    record(transaction, right, True, board.person)
    return None if queued else number


def _corrected(board: Board, wrong: Suggestion, correct: str) -> Suggestion:
    if wrong.kind in ("mapping", "match"):
        catalog = _catalog_of(board, wrong.lang)
        title = catalog.title(catalog.require(correct))
        return replace(wrong, title=title, edition=board.kb.manifest.edition)
    if wrong.kind == "range":
        one_of(correct, _CLASSES + _DATATYPES if wrong.item[1] else _CLASSES, "class")
    elif wrong.kind == "finding" and (kind := KINDS[wrong.item[0]]).may_be_corrected:
        correct = _declared(board, correct, is_class=kind.claim[-1] == "class")
    elif wrong.kind != "translation":
        raise KgError("Only a class, a property, a page or a translation can be corrected. Just reject it.")
    return replace(wrong, item=(*wrong.item[:-1], correct))


def _declared(board: Board, name: str, *, is_class: bool) -> str:
    from kg.stores.rdf.ontology import read_ontology
    from kg.stores.tables import connect

    with connect(board.kb.generation) as tables:
        ontology = read_ontology(tables)
    if term_iri(name) not in (ontology.classes if is_class else ontology.properties):
        what = "class, such as dbo:Film" if is_class else "property, such as dbo:birthPlace"
        raise KgError(f"The loaded ontology lacks {name!r}. Name a {what}.")
    return compact(term_iri(name))


def _known_claims(board: Board, transaction: Transaction) -> set[Suggestion]:
    """What is queued or decided."""
    rows = transaction.execute(
        "SELECT * FROM suggestions WHERE lang = ? AND is_example = ? "
        "AND (accepted IS NOT NULL OR id IN (SELECT suggestion FROM tasks))",
        (board.kb.lang, board.kb.manifest.is_example),
    ).fetchall()
    return _today(board, [suggestion_in(row) for row in rows])


def _today(board: Board, suggestions: Sequence[Suggestion]) -> set[Suggestion]:
    by_lang = defaultdict(list)
    for each in suggestions:
        by_lang[each.lang].append(each)
    return {
        _claim(each)
        for lang, some in by_lang.items()
        for each in as_of_today(board.kb.generation, _catalog_of(board, lang), some)
        if each
    }


def _catalog_of(board: Board, lang: str) -> Catalog:
    from kg.stores.catalog import Catalog

    return Catalog(board.kb.catalog.index, board.kb.manifest.site(lang))


def _claim(suggestion: Suggestion) -> Suggestion:
    """The same for suggestions that say the same."""
    item = suggestion.item
    if suggestion.kind in ("range", "translation", "fact"):
        item = tuple(part.lower() for part in item)
    return replace(suggestion, item=item, edition=0, is_example=False)


def _most_doubtful(doubts: Iterable[Doubt], limit: int) -> list[Doubt]:
    """There may be millions, so only the best so far are held."""
    held: dict[Suggestion, Doubt] = {}

    def best() -> dict[Suggestion, Doubt]:
        return dict(sorted(held.items(), key=lambda each: each[1].certainty)[:limit])

    for each in doubts:
        held.setdefault(_claim(each.suggestion), each)
        if len(held) > 4 * limit:
            held = best()
    return list(best().values())

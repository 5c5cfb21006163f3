"""Decides which findings are stated: by the threshold, unless a reviewer has spoken."""

from __future__ import annotations

from collections.abc import Sequence

import pyarrow as pa

from kg.algorithms.unmapped.kinds import KINDS, TYPE, FindingKind
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import term_iri
from kg.work.decisions import Decision, as_of_today

_TERMS = ("property", "class")
_DECIDED = pa.schema(
    [(name, pa.string()) for name in ("kind", "template", "key", "value", *_TERMS)]
    + [("page", pa.int32()), ("accepted", pa.bool_()), ("turn", pa.int32())]
)


def define_decisions(wiki: MappedWiki, decided: Sequence[Decision]) -> None:
    """Make `decided_findings`: the `kind`, `page` and claim of each, its `turn` and if it was `accepted`."""
    kb, rows = wiki.kb, []
    for turn, each in enumerate(filter(None, as_of_today(kb.generation, kb.catalog, decided))):
        kind, *said = each.item
        claim = dict(zip(KINDS[kind].claim, said, strict=True))
        row = {name: term_iri(text) if name in _TERMS else text for name, text in claim.items() if text}
        page = kb.catalog.require(each.title) if each.title else None
        rows.append({**row, "kind": kind, "page": page, "accepted": each.accepted, "turn": turn})
    wiki.define("decided_findings", pa.Table.from_pylist(rows, _DECIDED))


def heeded_types(found: str) -> str:
    """SQL for rows of `id`, `class`, `confidence` and `via`, as reviewers would have them."""
    decided = f"FROM decided_findings WHERE kind = '{TYPE.name}'"
    return f"""
        SELECT id, class, confidence, via FROM ({found})
        ANTI JOIN (SELECT page AS id {decided} AND accepted) USING (id)
        ANTI JOIN (
            SELECT page AS id, below.class
            FROM superclasses below JOIN ({decided} AND NOT accepted) said ON superclass = said.class
        ) USING (id, class)
        UNION ALL SELECT page, arg_max(class, turn), 1, 'review' {decided} AND accepted GROUP BY page
    """


def settle(wiki: MappedWiki, kind: FindingKind) -> None:
    """Set `is_stated` for the findings of one kind, once they are all in the table.

    What was rejected goes. What was confirmed is certain, and is added if it was not found.
    """

    def is_same(columns: Sequence[str]) -> str:
        # The commonest spelling of a template or key may have changed since the decision.
        spelt = [
            f"folded({{0}}.{name})" if name in ("template", "key") else f"{{0}}.{name}"
            for name in ("kind", "page", *columns)
        ]
        return " AND ".join(
            f"{each.format('findings')} IS NOT DISTINCT FROM {each.format('said')}" for each in spelt
        )

    asked = kind.claim[:-1] if kind.has_one_answer else kind.claim
    decided = f"FROM decided_findings WHERE kind = '{kind.name}'"
    confirmed = f"""(
        {decided} AND accepted QUALIFY turn = max(turn) OVER (PARTITION BY {", ".join(["page", *asked])})
    ) said"""
    same = is_same(kind.claim)
    wiki.tables.execute(f"""
        DELETE FROM findings USING ({decided} AND NOT accepted) said WHERE {same};
        DELETE FROM findings USING {confirmed} WHERE {is_same(asked)} AND NOT ({same});
        UPDATE findings SET confidence = 1 FROM {confirmed} WHERE {same};
        INSERT INTO findings BY NAME
        SELECT * EXCLUDE (accepted, turn), 1 AS confidence, 'A reviewer said so.' AS evidence
        FROM {confirmed} ANTI JOIN findings ON {same};
        UPDATE findings SET is_stated = confidence >= {float(wiki.threshold)} WHERE kind = '{kind.name}'
    """)

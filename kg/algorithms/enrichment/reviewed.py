"""Lets reviewers' decisions overrule the learned ranges."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from kg import progress
from kg.stores.tables import Tables, quote
from kg.work.decisions import Decision


def overrule(tables: Tables, decided: Sequence[Decision]) -> None:
    """Take what was rejected out of `ranges` and `described`, and put in what was confirmed.

    What only a reviewer vouches for has no scores.
    """
    if not decided:
        return
    progress.say(f"Heeding decisions: {len(decided):,}. `kg tasks list --kind range` shows them.")
    rows = ", ".join(
        f"({turn}, {', '.join(map(quote, each.item))}, {each.accepted})" for turn, each in enumerate(decided)
    )
    # The commonest spelling of a template or key may have changed since the decision.
    tables.execute(f"""
        CREATE TABLE decided AS
        SELECT known.template, known.key, class, accepted, turn
        FROM (VALUES {rows}) said(turn, template, key, class, accepted)
        JOIN (SELECT template, key FROM infobox_values UNION SELECT template, '' FROM instances) known
            ON (folded(known.template), folded(known.key)) = (folded(said.template), folded(said.key))
        QUALIFY turn = max(turn) OVER (PARTITION BY known.template, known.key, class);
        UPDATE decided SET accepted = false WHERE turn NOT IN (
            SELECT max(turn) FROM decided WHERE accepted GROUP BY template, key)
    """)
    for table, keys, which in (
        ("ranges", "template, key", "key <> ''"),
        ("described", "template", "key = ''"),
    ):
        confirmed = f"(SELECT {keys}, class FROM decided WHERE accepted AND {which})"
        tables.execute(f"""
            CREATE OR REPLACE TABLE {table} AS
            FROM {table} ANTI JOIN (FROM decided WHERE {which}) USING ({keys}, class)
                         ANTI JOIN {confirmed} USING ({keys})
            UNION ALL BY NAME FROM {confirmed} LEFT JOIN {table} USING ({keys}, class)
        """)


def fingerprint(decided: Sequence[Decision]) -> str:
    """Empty for no decisions, and the same for the same ones."""
    said = repr([(each.item, each.accepted, *filter(None, [each.title])) for each in decided])
    return hashlib.sha256(said.encode()).hexdigest()[:16] if decided else ""

"""A matched table's results, as rows of their own and as columns for the user's table."""

from __future__ import annotations

from collections import Counter
from typing import Any

from kg.algorithms.matching.tables import ADDED, NamedTable
from kg.rows import Rows
from kg.rows.cells import as_text

_MOST_INFOBOX_COLUMNS = 30


def added_columns(table: NamedTable, results: Rows) -> dict[str, list[Any]]:
    """Under names that the table does not have."""
    columns = {
        name: results[name] for name in ("title", "probability", "wikidata") if name in results.columns
    }
    added: list[tuple[str, list[Any]]] = list(columns.items())
    if any(results["candidates"]):
        # No title has a bar.
        added.append(("candidates", [" | ".join(titles) or None for titles in results["candidates"]]))
    if "stub" in results.columns:
        offered = results["for_table"]
        keys = Counter(key for values in offered for key in values).most_common(_MOST_INFOBOX_COLUMNS)
        added += [(key, [values.get(key) for values in offered]) for key, _ in keys]
        added.append(("for_infobox", [as_text(values or None) or None for values in results["for_infobox"]]))
        added.append(("stub", results["stub"]))
    # SQLite takes names that differ only in case for the same.
    taken, named = {heading.lower() for heading in table.table.columns}, {}
    for key, values in added:
        name, number = ADDED + key, 1
        while name.lower() in taken:
            name = f"{ADDED}{key}_{(number := number + 1)}"
        taken.add(name.lower())
        named[name] = values
    return named

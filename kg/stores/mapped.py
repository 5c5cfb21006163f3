"""The tables of what mappings gave. A generation has them if it has mappings, an ontology and their wiki."""

from __future__ import annotations

from kg.stores.folder import Generation
from kg.stores.tables import Tables

MAPPED_TYPES = "mapped_types"
"""`page`, `subject`, `class`, `is_direct` and `template`, sorted. Superclasses have rows too."""
MAPPED_FACTS = "mapped_facts"
"""`page`, `subject`, `property`, `object`, `value`, `datatype`, `language`, `template` and `key`, sorted.

`page`, `subject` and `object` are ids of nodes, `property` and `datatype` IRIs. A fact has an `object`, or
a `value` as XSD spells it. One that several fields state has a row for each. A constant has no `key`.
"""
MAPPED_SET_ASIDE = "mapped_set_aside"
"""`page`, `property`, `value`, `reason`, `template` and `key` of the values that do not fit, sorted."""
MAPPING_FAULTS = "mapping_faults"
"""`lang`, `file`, `line`, `template` and `reason` of the skipped parts of the mappings that articles use."""
TEMPLATE_REDIRECTS = "template_redirects"
"""`lang`, `title` and `target`. Every generation has it, so that mappings can be tried on it."""


def has_table(generation: Generation, table: str = MAPPED_FACTS) -> bool:
    return any(path.stem == table for path in generation.table_files())


def template_redirects(tables: Tables, lang: str) -> dict[str, str]:
    """A generation of format version 1 knows of none."""
    if not has_table(tables.generation, TEMPLATE_REDIRECTS):
        return {}
    query = f"SELECT title, target FROM {TEMPLATE_REDIRECTS} WHERE lang = $1"
    return dict(tables.execute(query, [lang]).fetchall())

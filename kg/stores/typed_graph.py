"""The labels, properties and named relationships that mappings add to the property graph.

Every engine and export reads them from two tables, which are made in its connection:

- `typed_nodes`: `id`, sorted `classes`, and `entries` (see `entries.py`), sorted by name but for the last,
  which is `TERMS`. A node has few of the many properties, so they are no columns.
- `named_edges`: `type`, `source` and `target`.
"""

from __future__ import annotations

from collections.abc import Collection

from kg.schema.graph import FACT, HAS_TYPE, SUBCLASS_OF
from kg.schema.rdf import DATATYPES, PREFIXES, expand
from kg.schema.typed import (
    ALL_VALUES,
    AS_TEXT,
    LABEL_SIGN,
    OWN_LABELS,
    OWN_PROPERTIES,
    OWN_TYPES,
    TERMS,
    UNIT,
    term_name,
)
from kg.stores.entries import ITEM_SEPARATOR
from kg.stores.mapped import MAPPED_FACTS, MAPPED_TYPES, has_table
from kg.stores.tables import Tables, loaded_edges

TYPED_NODES, NAMED_EDGES = "typed_nodes", "named_edges"
ENTRIES = f"(SELECT id, unnest(entries, recursive := true) FROM {TYPED_NODES})"
"""SQL for a row of `id`, `name`, `type` and `value` for each entry."""
STATED_ENTRIES = "entries[:-2]"
"""SQL for a node's entries without `TERMS`."""

# The engine cannot spill the lists that it is gathering.
_NODES_AT_ONCE = 1 << 16
_DBO, _XSD = PREFIXES["dbo"], PREFIXES["xsd"]
_NO_NODES = """
    SELECT 0 AS id, []::TEXT[] AS classes, []::STRUCT(name TEXT, type TEXT, value TEXT)[] AS entries
    WHERE false
"""
_NO_EDGES = "SELECT '' AS type, 0 AS source, 0 AS target WHERE false"
_TYPE_OF_LITERAL = f"""CASE
    WHEN datatype = '{_XSD}date' THEN 'DATE'
    WHEN datatype = '{_XSD}boolean' THEN 'BOOLEAN'
    WHEN regexp_full_match(datatype, '{_XSD}(gYear|.*[iI]nteger|int|long|short)') THEN 'INT64'
    WHEN datatype IN ('{_XSD}double', '{_XSD}float', '{_XSD}decimal') THEN 'DOUBLE'
    WHEN starts_with(datatype, '{DATATYPES}') AND TRY_CAST(value AS DOUBLE) IS NOT NULL THEN 'DOUBLE'
    ELSE 'STRING'
END"""
# Python has no date before the year 1, so neither engine could return one.
_VALUE_OF_TYPE = """CASE
    WHEN type = 'STRING' THEN value
    WHEN type = 'DOUBLE' AND own_type IN ('INT64', 'DOUBLE') AND isfinite(TRY_CAST(value AS DOUBLE))
        THEN TRY_CAST(value AS DOUBLE)::TEXT
    WHEN type <> own_type THEN NULL
    WHEN type = 'INT64' THEN TRY_CAST(value AS INT64)::TEXT
    WHEN type = 'BOOLEAN' THEN TRY_CAST(value AS BOOLEAN)::TEXT
    WHEN type = 'DATE' AND value >= '0001' AND TRY_CAST(value AS DATE)::TEXT = value AND len(value) = 10
        THEN value
END"""


def define_typed_nodes(tables: Tables) -> bool:
    """Tell whether there are mappings. Without any, the table is empty."""
    if not has_table(tables.generation):
        tables.execute(f"CREATE VIEW {TYPED_NODES} AS {_NO_NODES}")
        return False
    _name_classes(tables)
    tables.execute(f"CREATE TABLE {TYPED_NODES} AS {_NO_NODES}")
    with tables.stage("typed_literals", _typed_literals(tables)):
        [(nodes,)] = tables.execute("SELECT count(*) FROM nodes").fetchall()
        for first in range(0, nodes, _NODES_AT_ONCE):
            tables.execute(f"INSERT INTO {TYPED_NODES} {_gathered(first, first + _NODES_AT_ONCE - 1)}")
    return True


def define_named_edges(tables: Tables) -> None:
    """Without mappings, the table is empty."""
    if not has_table(tables.generation):
        tables.execute(f"CREATE VIEW {NAMED_EDGES} AS {_NO_EDGES}")
        return
    iris = f"""
        SELECT predicate AS iri FROM {loaded_edges(FACT)} WHERE starts_with(predicate, '{_DBO}')
        UNION ALL SELECT property FROM {MAPPED_FACTS} WHERE object IS NOT NULL
    """
    _define_names(tables, "edge_names", iris, OWN_TYPES)
    tables.write(f"""
        CREATE TABLE {NAMED_EDGES} AS
        SELECT DISTINCT name AS type, source, target
        FROM {loaded_edges(FACT)} JOIN edge_names ON iri = predicate
    """)


def property_types(tables: Tables) -> dict[str, str]:
    """The type of each property by its name, the commonest first."""
    query = f"SELECT name, type FROM {ENTRIES} GROUP BY ALL ORDER BY count(*) DESC, name"
    return dict(tables.execute(query).fetchall())


def _define_names(tables: Tables, table: str, iris: str, taken: Collection[str]) -> None:
    """Make a table of `iri` and `name`. Terms such as `dbo:Person/height` repeat others in another unit."""
    query = f"SELECT DISTINCT iri FROM ({iris}) WHERE iri NOT LIKE '{_DBO}%/%'"
    found = [iri for (iri,) in tables.execute(query).fetchall()]
    tables.execute(
        f"CREATE TABLE {table} AS SELECT unnest($1::TEXT[]) AS iri, unnest($2::TEXT[]) AS name",
        [found, [term_name(iri, taken) for iri in found]],
    )


def _name_classes(tables: Tables) -> None:
    """Make `class_labels`, with the `name` of each label that the members of a `class` have."""
    iris = f"""
        SELECT iri FROM resources WHERE iri <> '{expand("owl:Thing")}'
        AND (starts_with(iri, '{_DBO}') OR id IN (SELECT DISTINCT class FROM {MAPPED_TYPES} WHERE is_direct))
    """
    _define_names(tables, "class_names", iris, OWN_LABELS)
    tables.execute(f"""
        CREATE TABLE class_labels AS
        WITH RECURSIVE above(class, id) AS (
            SELECT DISTINCT target, target FROM {loaded_edges(HAS_TYPE)}
            UNION SELECT class, target FROM above JOIN {SUBCLASS_OF.table} ON source = id
        )
        SELECT class, name FROM resources JOIN class_names USING (iri) JOIN above USING (id)
    """)


def _typed_literals(tables: Tables) -> str:
    """SQL for `id`, `name`, `type`, `unit` and `value`. A property has the type of most of its values."""
    iris = f"SELECT property AS iri FROM {MAPPED_FACTS} WHERE object IS NULL"
    _define_names(tables, "property_names", iris, OWN_PROPERTIES)
    return f"""
        WITH literals AS NOT MATERIALIZED (
            SELECT subject AS id, name, {_TYPE_OF_LITERAL} AS own_type,
                   replace(value, '{ITEM_SEPARATOR}', ' ') AS value,
                   if(starts_with(datatype, '{DATATYPES}'), datatype[{len(DATATYPES) + 1}:], NULL) AS unit
            FROM {MAPPED_FACTS} JOIN property_names ON iri = property WHERE value <> ''
        ), types AS (
            SELECT name, arg_max(own_type, (many, own_type)) AS usual,
                   if(usual = 'INT64' AND bool_or(own_type = 'DOUBLE'), 'DOUBLE', usual) AS type
            FROM (SELECT name, own_type, count(*) AS many FROM literals GROUP BY ALL) GROUP BY name
        )
        SELECT id, if(typed IS NULL, name || '{AS_TEXT}', name) AS name,
               if(typed IS NULL, 'STRING', type) AS type, if(own_type = 'DOUBLE', unit, NULL) AS unit,
               coalesce(typed, value) AS value
        FROM (SELECT *, {_VALUE_OF_TYPE} AS typed FROM literals JOIN types USING (name)) ORDER BY id
    """


def _gathered(first: int, last: int) -> str:
    """SQL for the rows of `typed_nodes` with these ids."""
    within = f"BETWEEN {first} AND {last}"
    return rf"""
        WITH labelled AS (
            SELECT source AS id, list_sort(list(DISTINCT name)) AS classes
            FROM {loaded_edges(HAS_TYPE)} JOIN class_labels ON class = target
            WHERE source {within} GROUP BY id
        ), ranked AS (
            SELECT DISTINCT id, name, type, unit, value,
                   value IS DISTINCT FROM regexp_replace(title, ' \(.*\)$', '') AS is_no_title,
                   if(type IN ('INT64', 'DOUBLE'), TRY_CAST(value AS DOUBLE), 0) AS number
            FROM typed_literals LEFT JOIN (SELECT id, title FROM pages WHERE id {within}) USING (id)
            WHERE id {within}
        ), of_one_unit AS (
            SELECT id, name, type, unit, list(value ORDER BY is_no_title, number, value) AS items
            FROM ranked GROUP BY id, name, type, unit
            QUALIFY row_number() OVER (PARTITION BY id, name ORDER BY unit <> 'usDollar', unit) = 1
        ), valued AS (
            SELECT id, list_sort(list(entry)) AS entries FROM (
                SELECT id, unnest([
                    {{name: name, type: type, value: items[1]}},
                    {{name: name || '{UNIT}', type: 'STRING', value: unit}},
                    {{name: name || '{ALL_VALUES}', type: type || '[]',
                      value: if(len(items) > 1, array_to_string(items, '{ITEM_SEPARATOR}'), NULL)}}
                ]) AS entry FROM of_one_unit
            ) WHERE entry.value IS NOT NULL GROUP BY id
        )
        SELECT id, coalesce(classes, []),
               list_append(entries, {{name: '{TERMS}', type: 'STRING', value: terms}})
        FROM (
            SELECT *, array_to_string(list_concat(
                list_transform(classes, lambda name: '{LABEL_SIGN}' || name),
                list_transform(entries, lambda entry: entry.name)
            ), ' ') AS terms
            FROM labelled FULL JOIN valued USING (id)
        ) ORDER BY id
    """

"""The values of infobox fields, as DBpedia's raw properties."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from kg.schema.graph import ARTICLE, REDIRECTS_TO
from kg.stores.rdf.field_values import define_field_values
from kg.stores.rdf.infoboxes import infoboxes
from kg.stores.tables import Tables
from kg.values import PAGE, TEXT
from kg.values.value import XSD_TYPES

_CAMEL_CASE = r"""
    iri_name(array_to_string(list_transform(
        list_filter(regexp_split_to_array(lower(key), '[\s_:-]'), lambda word: word <> ''),
        lambda word, place: if(place = 1, word, upper(word[1]) || word[2:])), ''))
"""
# A row for each value in `fields_read`. Unless the keys are held, the planner makes a name for every row.
_VALUES = rf"""
    WITH keys AS MATERIALIZED (SELECT DISTINCT key FROM fields_read), names AS (
        SELECT key, {_CAMEL_CASE} AS whole, regexp_replace(whole, '(%..)?[0-9]*$', '\1') AS name FROM keys
    )
    SELECT fields_read.* EXCLUDE (read), unnest(read, recursive := true),
           dbpedia(lang) || 'property/' || name AS predicate,
           dbpedia(lang) || 'property/' || nullif(whole, name) AS numbered
    FROM fields_read JOIN names USING (key) WHERE name <> ''
"""
_TITLED = f"(FROM pages WHERE namespace = {ARTICLE.namespace})"
_WITH_OBJECTS = f"""
    SELECT found.* EXCLUDE (lexical, datatype),
           if(datatype = '{PAGE}', iri_term(coalesce(linked.iri, page_iri(found.lang, lexical))),
              literal_term(found.lang, lexical, datatype)) AS object,
           linked.id AS target, coalesce(linked.title, lexical) AS text,
           nullif(nullif(datatype, '{PAGE}'), '{TEXT}') AS datatype
    FROM ({_VALUES}) found LEFT JOIN (
        SELECT lang, title AS name, id, iri, title
        FROM {_TITLED} ANTI JOIN {REDIRECTS_TO.table} ON source = id
        UNION ALL
        SELECT redirect.lang, redirect.title, pages.id, pages.iri, pages.title FROM pages
        JOIN (FROM {_TITLED} JOIN {REDIRECTS_TO.table} ON source = id) redirect ON target = pages.id
    ) linked ON linked.lang = found.lang AND linked.name = if(datatype = '{PAGE}', lexical, NULL)
"""


def infobox_values(tables: Tables, pages: str = "true") -> str | None:
    """SQL for a row for each value of a field, if any page has a document. `pages` is a condition on them.

    `id` is the article's, and `subject` the IRI of what the infobox describes. `lang`, `template` and `key`
    say where the value stands, and `value` is the field's whole text. `predicate` is the key's IRI without
    the number at its end, and `numbered` that with it, if it has one. `object` is the value as a term.

    For a page, `target` and `text` are the id and title that its link leads to. A literal has its lexical
    form as `text`, and a `datatype` unless it is text.
    """
    if not (boxes := infoboxes(tables, pages)):
        return None
    return f"""
        WITH fields_read AS MATERIALIZED ({_fields_read(tables, boxes)})
        SELECT id, subject, lang, template, key, predicate, numbered, value, object, target, text, datatype
        FROM ({_WITH_OBJECTS})
    """


def with_infobox_triples(tables: Tables, queries: Iterable[str]) -> Iterator[str]:
    """The queries, and then one for the values, as triples in the default graph. No row comes twice.

    Python reads the values on one core, so it does that while the caller runs the other queries.
    """
    if not (boxes := infoboxes(tables)):
        yield from queries
        return
    fields = f"SELECT page, subject, lang, key, read FROM ({_fields_read(tables, boxes)})"
    reading = f"CREATE OR REPLACE TABLE fields_read AS {fields}"
    with tables.beside(lambda beside: beside.write(reading), needs_little_memory=True):
        yield from queries
    if not tables.execute("FROM fields_read LIMIT 1").fetchall():
        return
    # In one statement, the join and the removal of repeats would run out of memory together.
    tables.write(f"""
        CREATE OR REPLACE TABLE raw_triples AS {_under_both_names(_WITH_OBJECTS)}
        UNION ALL SELECT * REPLACE (iri_term(object) AS object) FROM ({_related_instances("fields_read")})
    """)
    tables.execute("DROP TABLE fields_read")
    yield """
        SELECT iri_term(subject) AS subject, iri_term(predicate) AS predicate, object, NULL::VARCHAR AS graph
        FROM (SELECT DISTINCT * FROM raw_triples)
    """


def traced_values(tables: Tables, pages: str) -> str | None:
    """SQL for the values of some pages as `kg statements` lists them, with the `names` of their property."""
    if not (values := infobox_values(tables, pages)):
        return None
    return f"""
        SELECT DISTINCT replace(resource_title(subject), '  ', '__') AS subject,
               'dbp:' || names[1] AS property, text AS value,
               CASE WHEN datatype IN {sorted(XSD_TYPES)} THEN 'xsd:' || datatype
                    WHEN starts_with(object, '"') THEN coalesce(datatype, 'rdf:{TEXT}') END AS datatype,
               title AS page, revision, template, key, names
        FROM pages JOIN (
            SELECT *, list_transform([coalesce(numbered, predicate), predicate],
                                     lambda iri: split_part(iri, '/property/', 2)) AS names
            FROM ({values})
        ) USING (id)
    """


def infobox_links(tables: Tables) -> str | None:
    """SQL for the `subject`, `predicate` and `object` IRIs of those that lead to pages, before redirects."""
    if not (boxes := infoboxes(tables)):
        return None
    links = f"""
        WITH fields_read AS MATERIALIZED ({_fields_read(tables, boxes, for_links=True)})
        SELECT *, page_iri(lang, lexical) AS object FROM ({_VALUES}) WHERE datatype = '{PAGE}'
    """
    several = infoboxes(tables, "len(infoboxes) > 1")
    return f"{_under_both_names(links)} UNION ALL {_related_instances(f'({several})')}"


def _under_both_names(values: str) -> str:
    """DBpedia's `dbp:combatant` has both sides of a battle, and `dbp:combatant1` one."""
    return f"""
        SELECT subject, unnest(if(numbered IS NULL, [predicate], [predicate, numbered])) AS predicate, object
        FROM ({values})
    """


def _related_instances(boxes: str) -> str:
    return f"""
        SELECT page AS subject, dbpedia(lang) || 'property/relatedInstance' AS predicate, subject AS object
        FROM {boxes} box WHERE box.subject <> page
    """


def _fields_read(tables: Tables, boxes: str, *, for_links: bool = False) -> str:
    """SQL for a row for each field, with the list of its values as `read`."""
    define_field_values(tables)
    fields, wanted = ("len(field.links) > 0", PAGE) if for_links else ("true", "")
    return f"""
        SELECT id, page, subject, lang, template, field.key, field.value,
               field_values(lang, field, wanted := '{wanted}') AS read
        FROM (SELECT id, page, subject, lang, template, unnest(fields) AS field FROM ({boxes})) WHERE {fields}
    """

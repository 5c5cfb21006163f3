"""The values of infobox fields, as DBpedia's raw properties."""

from __future__ import annotations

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


def infobox_values(tables: Tables, pages: str = "true") -> str | None:
    """SQL for a row for each value of a field, if any page has a document. `pages` is a condition on them.

    `id` is the article's, and `subject` the IRI of what the infobox describes. `lang`, `template` and `key`
    say where the value stands, and `value` is the field's whole text. `predicate` is the key's IRI without
    the number at its end, and `numbered` that with it, if it has one. `object` is the value as a term.

    For a page, `target` and `text` are the id and title that its link leads to. A literal has its lexical
    form as `text`, and a `datatype` unless it is text.
    """
    if not (values := _values(tables, pages)):
        return None
    return f"""
        SELECT found.id, subject, found.lang, template, key, predicate, numbered, value,
               if(datatype = '{PAGE}', iri_term(coalesce(page.iri, page_iri(found.lang, lexical))),
                  literal_term(found.lang, lexical, datatype)) AS object,
               page.id AS target, coalesce(page.title, lexical) AS text,
               nullif(nullif(datatype, '{PAGE}'), '{TEXT}') AS datatype
        FROM ({values}) found LEFT JOIN (
            SELECT named.lang, named.title AS name, page.id, page.iri, page.title
            FROM (FROM pages WHERE namespace = {ARTICLE.namespace}) named
            LEFT JOIN {REDIRECTS_TO.table} redirect ON redirect.source = named.id
            JOIN pages page ON page.id = coalesce(redirect.target, named.id)
        ) page ON page.lang = found.lang AND page.name = if(datatype = '{PAGE}', lexical, NULL)
    """


def infobox_triples(tables: Tables) -> str | None:
    """SQL for their `subject`, `predicate` and `object`, as terms. No row comes twice."""
    if not (values := infobox_values(tables)):
        return None
    return f"""
        SELECT DISTINCT iri_term(subject) AS subject, iri_term(predicate) AS predicate, object FROM (
            {_under_both_names(values)}
            UNION ALL SELECT * REPLACE (iri_term(object) AS object) FROM ({_related_instances(tables)})
        )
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
    if not (values := _values(tables, "true", for_links=True)):
        return None
    links = f"SELECT *, page_iri(lang, lexical) AS object FROM ({values}) WHERE datatype = '{PAGE}'"
    return f"{_under_both_names(links)} UNION ALL {_related_instances(tables)}"


def _under_both_names(values: str) -> str:
    """DBpedia's `dbp:combatant` has both sides of a battle, and `dbp:combatant1` one."""
    return f"""
        SELECT subject, unnest(if(numbered IS NULL, [predicate], [predicate, numbered])) AS predicate, object
        FROM ({values})
    """


def _related_instances(tables: Tables) -> str:
    return f"""
        SELECT page AS subject, dbpedia(lang) || 'property/relatedInstance' AS predicate, subject AS object
        FROM ({infoboxes(tables, "len(infoboxes) > 1")}) box WHERE box.subject <> page
    """


def _values(tables: Tables, pages: str, *, for_links: bool = False) -> str | None:
    if not (boxes := infoboxes(tables, pages)):
        return None
    define_field_values(tables)
    fields, wanted = ("len(field.links) > 0", PAGE) if for_links else ("true", "")
    return f"""
        WITH listed AS MATERIALIZED (
            SELECT id, subject, lang, template, field.key, field.value,
                   field_values(lang, field, wanted := '{wanted}') AS read
            FROM (SELECT id, subject, lang, template, unnest(fields) AS field FROM ({boxes})) WHERE {fields}
        ), names AS (
            SELECT key, {_CAMEL_CASE} AS whole, regexp_replace(whole, '(%..)?[0-9]*$', '\\1') AS name
            FROM (SELECT DISTINCT key FROM listed)
        )
        SELECT listed.* EXCLUDE (read), unnest(read, recursive := true),
               dbpedia(lang) || 'property/' || name AS predicate,
               dbpedia(lang) || 'property/' || nullif(whole, name) AS numbered
        FROM listed JOIN names USING (key) WHERE name <> ''
    """

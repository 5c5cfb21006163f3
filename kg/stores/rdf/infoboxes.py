"""What each infobox describes: its article's subject, or a thing of its own."""

from __future__ import annotations

from kg.schema.graph import ARTICLE
from kg.stores.tables import Tables

_NAME_KEYS = "name|title|nom|titre|nome|titolo|nombre|título|titel|naam|nazwa|название|имя|名前|名称|タイトル"
_MACROS = rf"""
    CREATE OR REPLACE MACRO bare_key(key) AS lower(key).replace(' ', '').replace('_', '').replace('-', '');
    CREATE OR REPLACE MACRO keys_of(box) AS list_transform(box.fields, lambda field: bare_key(field.key));
    CREATE OR REPLACE MACRO entries_of(box) AS
        list_transform(box.fields, lambda field: bare_key(field.key) || '=' || field.value);

    CREATE OR REPLACE MACRO is_embedded(box) AS
        list_has_any(entries_of(box), ['embed=yes', 'embed=y', 'embed=true', 'child=yes']);
    CREATE OR REPLACE MACRO contradict(box, other) AS len(list_intersect(keys_of(box), keys_of(other)))
        > len(list_intersect(entries_of(box), entries_of(other)));
    CREATE OR REPLACE MACRO name_in(box) AS lower(list_filter(box.fields, lambda field, place:
        regexp_full_match(bare_key(field.key), '{_NAME_KEYS}')
        OR (place = 1 AND regexp_matches(field.key, '_(name|title)$')))[1].value);
"""


def infoboxes(tables: Tables, pages: str = "true") -> str | None:
    """SQL for each infobox's `template`, `fields`, `place` and `subject` IRI, if any page has a document.

    `id`, `page` and `lang` are the article's id, IRI and wiki. `pages` is a condition on the articles.

    Ships and stars are described by several templates in a row. So a later one has a subject of its own only
    if it contradicts the first, has another name than the article, or repeats a template.
    """
    if not (documents := tables.with_documents(ARTICLE, ["infoboxes"])):
        return None
    tables.execute(_MACROS)
    return f"""
        SELECT id, iri AS page, lang, box.template, box.fields, place,
               CASE WHEN place = 1 THEN iri
                    WHEN is_embedded(box) THEN iri
                    WHEN list_position(templates, box.template) < place OR contradict(box, leading_box)
                         OR NOT (contains(lower(title), name_in(box))
                                 OR name_in(box) IS NOT DISTINCT FROM name_in(leading_box))
                    THEN concat(iri, '__', iri_name(box.template), '__', place)
                    ELSE iri END AS subject
        FROM (
            SELECT id, iri, lang, title, unnest(boxes) AS box, generate_subscripts(boxes, 1) AS place,
                   boxes[1] AS leading_box, list_transform(boxes, lambda box: box.template) AS templates
            FROM (
                SELECT id, iri, lang, title, list_filter(infoboxes, lambda box: len(box.fields) > 0) AS boxes
                FROM ({documents}) WHERE {pages}
            )
        )
    """

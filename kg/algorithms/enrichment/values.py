"""Each name, number and date in a wiki's infoboxes, from its wikitext or from DBpedia's files."""

from __future__ import annotations

from pathlib import Path

from kg.algorithms.enrichment.dbpedia_values import dbpedia_values
from kg.schema.graph import ARTICLE, TEMPLATE
from kg.schema.site import Site
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.rdf.field_values import define_field_values
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.rdf.raw_properties import infobox_values
from kg.stores.tables import Tables, connect, quote, read_parquet, rows_of
from kg.text.patterns import KEY_SEPARATOR, folded
from kg.values import TEXT

VERSION = "2"

_QUOTES = "\"'“”„«» "
_MACROS = f"""
    CREATE MACRO folded(name) AS regexp_replace(lower(name), '{KEY_SEPARATOR}', '', 'g');
    CREATE MACRO bare(text) AS trim(text, {quote(_QUOTES)});
"""
REMARK = r"\s*[(\[（][^()\[\]（）]*[)\]）]"
# The comma in `Apple, Inc.` or `King, Jr.` divides nothing, so it is hidden while a list is split.
_BEFORE_SUFFIX = r",( \pL{2,3}\.(?:,|$))"
_BETWEEN_ITEMS = r"[,;] | [/•·] |[、，፣،]"


def frequent(generation: Generation, lang: str, over: int, *, keys: bool) -> set[tuple[str, ...]]:
    """The templates, or their `keys`, that are in over so many articles, folded."""
    columns, view = ("template, key", "infobox_values") if keys else ("template", "used_templates")
    with connect(generation) as tables:
        define_values(tables, lang)
        query = f"SELECT {columns} FROM {view} GROUP BY ALL HAVING count(DISTINCT id) > {over}"
        return {tuple(map(folded, names)) for names in tables.execute(query).fetchall()}


def define_values(tables: Tables, lang: str) -> None:
    """Make the views `infobox_values` and `used_templates (id, template, target)`.

    A value has a `number`, and its `subject` IRI with that page's `id`, `part` and `row`. It stands in the
    `field` (the whole text) of a `key` and `template`, each in its commonest spelling, and under the raw
    property `predicate`. DBpedia's files may leave the template unknown, and it is then empty.

    A link has the IRI `link`, its node `target` and the title as `text`. Any other value has its `text`,
    and a number or date its `datatype` and `lexical` form. `stated` is the term that the raw property has.
    A value that DBpedia's files give for a page with an infobox of its own `is_repeat`.
    """
    derived = Derived(
        f"values-{lang}",
        "the list of infobox values",
        VERSION,
        lambda generation, folder: _write(generation, generation.manifest.site(lang), folder),
        lambda manifest: Cost(seconds=0, size=manifest.totals()["facts"] * 150),
    )
    folder = derived.build(tables.generation)
    tables.execute(_MACROS)
    for view in ("infobox_values", "used_templates"):
        tables.execute(f"CREATE VIEW {view} AS FROM {read_parquet([folder / f'{view}.parquet'])}")


def _write(generation: Generation, site: Site, folder: Path) -> None:
    with connect(generation) as tables:
        tables.execute(TERM_MACROS + _MACROS)
        define_field_values(tables)
        _gather(tables, site)
        tables.execute(f"""
            CREATE TABLE uses AS
            SELECT source AS id, title AS template, target FROM uses_template
            JOIN ({rows_of(TEMPLATE)} AND lang = {quote(site.lang)}) ON id = target;

            CREATE TABLE template_spellings AS
            SELECT template, first(template) OVER (PARTITION BY folded(template) ORDER BY many DESC, template)
                   AS commonest
            FROM (
                SELECT template, count(*) AS many
                FROM (SELECT id, template FROM uses UNION SELECT id, template FROM gathered) GROUP BY ALL
            )
        """)
        tables.copy(
            "SELECT id, commonest AS template, target FROM uses JOIN template_spellings USING (template)",
            folder / "used_templates.parquet",
        )
        tables.copy(_numbered(site), folder / "infobox_values.parquet")


def _gather(tables: Tables, site: Site) -> None:
    columns = "id, subject, template, key, predicate, value, object, target, text, datatype"
    tables.execute("""
        CREATE TABLE gathered (
            id INTEGER, subject VARCHAR, template VARCHAR, key VARCHAR, predicate VARCHAR, field VARCHAR,
            stated VARCHAR, target INTEGER, text VARCHAR, stated_type VARCHAR, is_repeat BOOLEAN)
    """)
    if written := infobox_values(tables):
        tables.execute(
            f"INSERT INTO gathered SELECT {columns}, false FROM ({written}) WHERE lang = {quote(site.lang)}"
        )
    if loaded := dbpedia_values(tables, site):
        tables.execute(f"""
            INSERT INTO gathered
            SELECT {columns}, subject IN (SELECT subject FROM gathered) FROM ({loaded})
        """)


def _numbered(site: Site) -> str:
    is_link = "starts_with(stated, '<')"
    # DBpedia's files leave as text many a number that the reader finds.
    lines = f"""
        SELECT * REPLACE (trim(regexp_replace(text, {quote(REMARK)}, '', 'g'), ' ,;') AS text,
                          nullif(datatype, '{TEXT}') AS datatype,
                          if(datatype = '{TEXT}', NULL, lexical) AS lexical)
        FROM (
            SELECT *, unnest(field_values({quote(site.lang)}, {{value: text, links: []::VARCHAR[]}}),
                             recursive := true)
            FROM gathered WHERE NOT {is_link} AND stated_type IS NULL
        )
    """
    items = f"""
        string_split_regex(regexp_replace(text, {quote(_BEFORE_SUFFIX)}, chr(1) || '\\1', 'g'),
                           {quote(_BETWEEN_ITEMS)})
    """
    return f"""
        WITH found AS (
            SELECT *, node_name(stated) AS link FROM gathered WHERE {is_link}
            UNION ALL BY NAME
            SELECT *, stated_type AS datatype, literal_text(stated) AS lexical
            FROM gathered WHERE stated_type IS NOT NULL
            UNION ALL BY NAME
            SELECT * REPLACE (
                trim(unnest(if(datatype IS NULL, {items}, [text]))).replace(chr(1), ',') AS text)
            FROM ({lines})
        ), keys AS (
            SELECT template, key, commonest, first(key) OVER (
                PARTITION BY commonest, folded(key) ORDER BY many DESC, key) AS commonest_key
            FROM (SELECT template, key, count(DISTINCT subject) AS many FROM gathered GROUP BY ALL)
            JOIN template_spellings USING (template)
        ), spelt AS (
            SELECT DISTINCT page.part, page.row, found.id, subject, commonest AS template,
                   commonest_key AS key, predicate, field, text, link, target, datatype, lexical, stated,
                   is_repeat
            FROM found JOIN keys USING (template, key)
            LEFT JOIN ({rows_of(ARTICLE)} AND lang = {quote(site.lang)}) page USING (id)
        )
        SELECT row_number() OVER (ORDER BY part, row, subject, template, key, field, text, stated, predicate)
               AS number, *
        FROM spelt ORDER BY number
    """

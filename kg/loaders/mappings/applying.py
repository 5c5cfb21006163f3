"""Applies mappings to the articles of a generation, which gives types and facts."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial

import pyarrow as pa

from kg.loaders.mappings.compiling import MappingFault
from kg.loaders.mappings.extraction import IRI, TYPE, UNREADABLE, Extracted, Extractor
from kg.loaders.mappings.files import MappingPage
from kg.loaders.mappings.matching import TemplateNames
from kg.loaders.mappings.readings import RuleReader
from kg.loaders.mappings.uses import TemplateUses, article_batches
from kg.runtime.pool import map_held
from kg.schema.graph import ARTICLE, REDIRECTS_TO
from kg.schema.site import Site
from kg.stores.mapped import template_redirects
from kg.stores.rdf.ontology import LoadedOntology
from kg.stores.tables import Tables, rows_of
from kg.values import PAGE

# Fewer are done in the time that a process takes to start, and to compile the mappings again.
_ARTICLES_WORTH_A_PROCESS = 16_000
_SCHEMA = pa.schema([(name, pa.int32() if name == "page" else pa.string()) for name in Extracted._fields])


def apply_mappings(
    tables: Tables,
    pages: Sequence[MappingPage],
    ontology: LoadedOntology,
    reader: type[RuleReader] = RuleReader,
) -> list[MappingFault]:
    """Make these tables in the connection, and return the faults of the mappings that articles use.

    - `applied_types`: `page`, `subject`, `class`, `is_direct`, `template`
    - `applied_facts`: `page`, `subject`, `property`, and an `object`, or a `value` with its `datatype` and
      `language`; then `template` and `key`
    - `applied_set_aside`: `page`, `property`, `value`, `reason`, `template`, `key`

    `page` is an article's id. Subjects, classes, properties, objects and datatypes are IRIs. Nothing is
    written to the generation, so the mappings may be mere proposals.
    """
    faults: dict[MappingFault, None] = {}
    tables.execute("DROP TABLE IF EXISTS extracted")
    with tables.connection.cursor() as writer:
        writer.from_arrow(_SCHEMA.empty_table()).create("extracted")
        for site in tables.generation.manifest.sites:
            if of_site := [page for page in pages if page.lang == site.lang]:
                with closing(_extract(tables, site, of_site, ontology, reader)) as batches:
                    for rows, found in batches:
                        writer.from_arrow(rows).insert_into("extracted")
                        faults |= dict.fromkeys(found)
    _add_superclasses(tables, ontology)
    _follow_redirects(tables)
    _check_ranges(tables, ontology)
    return list(faults)


def _extract(
    tables: Tables,
    site: Site,
    pages: Sequence[MappingPage],
    ontology: LoadedOntology,
    reader: type[RuleReader],
) -> Generator[tuple[pa.Table, list[MappingFault]]]:
    """In as many processes as the connection has threads."""
    [[threads, articles]] = tables.execute(
        f"SELECT current_setting('threads'), count(*) {rows_of(ARTICLE)} AND lang = $1", [site.lang]
    ).fetchall()
    names = TemplateNames(site, pages, template_redirects(tables, site.lang))
    return map_held(
        partial(_BatchExtractor, site, names, ontology, reader),
        (partial(_BatchExtractor.extract, batch=batch) for batch in article_batches(tables, site)),
        min(threads, 1 + articles // _ARTICLES_WORTH_A_PROCESS),
        cluster=None,
    )


class _BatchExtractor:
    def __init__(
        self, site: Site, names: TemplateNames, ontology: LoadedOntology, reader: type[RuleReader]
    ) -> None:
        self._uses, self._extractor = TemplateUses(names, ontology), Extractor(site, ontology, reader)

    def extract(self, batch: pa.RecordBatch) -> tuple[pa.Table, list[MappingFault]]:
        """With the faults of the mappings that no earlier batch of this process needed."""
        known = len(self._uses.faults)
        rows = [row for article in self._uses.articles(batch) for row in self._extractor.extract(article)]
        return pa.Table.from_struct_array(pa.array(rows, pa.struct(_SCHEMA))), self._uses.faults[known:]


def _pairs(tables: Tables, name: str, columns: tuple[str, str], pairs: Iterable[tuple[str, str]]) -> None:
    rows = [dict(zip(columns, pair, strict=True)) for pair in pairs]
    tables.execute(f"DROP TABLE IF EXISTS {name}")
    schema = pa.schema([(column, pa.string()) for column in columns])
    tables.connection.from_arrow(pa.Table.from_pylist(rows, schema)).create(name)


def _add_superclasses(tables: Tables, ontology: LoadedOntology) -> None:
    used = tables.execute(f"SELECT DISTINCT value FROM extracted WHERE property = '{TYPE}'").fetchall()
    implied = ((each, above) for (each,) in used for above in ontology.types(each))
    _pairs(tables, "implied_classes", ("value", "class"), implied)
    tables.write(f"""
        CREATE OR REPLACE TABLE applied_types AS
        SELECT page, subject, class, bool_or(class = value) AS is_direct,
               coalesce(min(template) FILTER (class = value), min(template)) AS template
        FROM (FROM extracted WHERE property = '{TYPE}' AND kind = '{IRI}') JOIN implied_classes USING (value)
        GROUP BY page, subject, class
    """)


def _follow_redirects(tables: Tables) -> None:
    """Make `stated_facts`. A link that leads back to its own page is one to a section, and names nothing."""
    tables.write(f"""
        CREATE OR REPLACE TABLE named_objects AS
        WITH titles AS MATERIALIZED (
            SELECT page, lang, value FROM pages
            JOIN (SELECT DISTINCT page, value FROM extracted WHERE kind = '{PAGE}') ON id = page
        ), endings AS MATERIALIZED (
            SELECT lang, value, target FROM {REDIRECTS_TO.table} JOIN (
                SELECT id AS source, lang, title AS value FROM pages WHERE namespace = {ARTICLE.namespace}
                AND (lang, title) IN (SELECT lang, value FROM titles)
            ) USING (source)
        )
        SELECT page, '{PAGE}' AS kind, value, coalesce(iri, page_iri(lang, value)) AS object FROM titles
        LEFT JOIN (SELECT endings.*, iri FROM pages JOIN endings ON id = target) USING (lang, value)
    """)
    tables.write(f"""
        CREATE OR REPLACE TABLE stated_facts AS
        SELECT DISTINCT page, subject, property, if(kind = '{IRI}', value, object) AS object,
               if(kind IN ('{IRI}', '{PAGE}'), NULL, value) AS value,
               if(kind IN ('{IRI}', '{PAGE}'), NULL, kind) AS datatype, language, template, key
        FROM extracted LEFT JOIN named_objects USING (page, kind, value)
        WHERE property <> '{TYPE}' AND kind <> '{UNREADABLE}' AND object IS DISTINCT FROM subject
    """)


def _check_ranges(tables: Tables, ontology: LoadedOntology) -> None:
    """An object breaks a range if it has a type that the ontology declares disjoint with it."""
    used = tables.execute("SELECT DISTINCT property FROM stated_facts WHERE object IS NOT NULL").fetchall()
    excluded = (
        (each, other) for (each,) in used for other in ontology.excluded_by(ontology.properties[each].range)
    )
    _pairs(tables, "excluded_classes", ("property", "class"), excluded)
    tables.write("""
        CREATE OR REPLACE TABLE clashes AS
        SELECT property, object, min(class) AS class
        FROM (SELECT DISTINCT property, object FROM stated_facts WHERE object IS NOT NULL)
        JOIN (
            SELECT subject AS object, class FROM applied_types SEMI JOIN excluded_classes USING (class)
        ) USING (object)
        SEMI JOIN excluded_classes USING (property, class) GROUP BY ALL
    """)
    tables.execute(f"""
        CREATE OR REPLACE VIEW applied_facts AS FROM stated_facts ANTI JOIN clashes USING (property, object);
        CREATE OR REPLACE VIEW applied_set_aside AS
        SELECT page, property, value, 'it holds no value of the property''s range' AS reason, template, key
        FROM extracted WHERE kind = '{UNREADABLE}'
        UNION ALL
        SELECT page, property, coalesce(resource_title(object), object),
               'the property''s range excludes ' || regexp_extract(class, '[^/#]*$'), template, key
        FROM stated_facts JOIN clashes USING (property, object)
    """)

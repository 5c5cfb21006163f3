"""The step that finds likely errors, and finer ranges and domains."""

from __future__ import annotations

from kg.algorithms.unmapped.checks.bounds import refine_bounds
from kg.algorithms.unmapped.checks.families import define_families
from kg.algorithms.unmapped.checks.known_facts import define_known_facts
from kg.algorithms.unmapped.checks.misfits import contradicted_ranges, misfits
from kg.algorithms.unmapped.checks.named_classes import add_named_classes
from kg.algorithms.unmapped.checks.outliers import dates_out_of_order, sizes_out_of_scale
from kg.algorithms.unmapped.kinds import ERROR, RANGE_ERROR
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import settle
from kg.stores.tables import quote

_LEAST_FOR_REVIEW = 0.4


def check_facts(wiki: MappedWiki) -> None:
    """All types and facts must have been learned. A learned fact that is a likely error is withheld."""
    define_known_facts(wiki)
    define_families(wiki)
    least = min(_LEAST_FOR_REVIEW, wiki.threshold)
    suspects = " UNION ALL BY NAME ".join(
        f"({each})" for each in (misfits(), sizes_out_of_scale(), dates_out_of_order())
    )
    # A field may give one value to several properties, as a date of birth gives a year too.
    wiki.tables.write(f"""
        CREATE TABLE suspects AS
        FROM ({suspects}) SEMI JOIN (FROM pages WHERE lang = {quote(wiki.kb.lang)}) ON id = page
        WHERE confidence >= {least} AND key IS NOT NULL
    """)
    wiki.tables.execute(f"""
        INSERT INTO findings BY NAME
        SELECT '{ERROR.name}' AS kind, page, template, key, property, value, evidence,
               round(confidence, 3) AS confidence, 1 AS count
        FROM suspects QUALIFY row_number() OVER (
            PARTITION BY page, template, key, object ORDER BY confidence DESC, property, value, evidence) = 1;

        INSERT INTO findings BY NAME
        SELECT '{RANGE_ERROR.name}' AS kind, * FROM ({contradicted_ranges()}) WHERE confidence >= {least}
    """)
    settle(wiki, ERROR)
    _withhold(wiki)
    settle(wiki, RANGE_ERROR)
    add_named_classes(wiki)
    refine_bounds(wiki, least)


def _withhold(wiki: MappedWiki) -> None:
    wiki.tables.execute(f"""
        CREATE TABLE withheld AS
        SELECT subject, fact.property, fact.object, fact.value
        FROM (FROM known_facts WHERE is_learned) fact LEFT JOIN pages named ON iri = object
        SEMI JOIN (FROM findings WHERE kind = '{ERROR.name}' AND is_stated) error
            ON (error.page, error.property, error.value)
                = (fact.page, fact.property, coalesce(title, object, fact.value));

        DELETE FROM learned_facts fact USING withheld
        WHERE (fact.subject, fact.property) = (withheld.subject, withheld.property)
          AND (fact.object = iri_term(withheld.object) OR literal_text(fact.object) = value)
    """)

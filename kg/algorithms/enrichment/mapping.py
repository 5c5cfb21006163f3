"""Maps keys to ranges and templates to classes: from all evidence, or from tags alone as in the paper."""

from __future__ import annotations

from kg.algorithms.enrichment.thresholds import UNTAGGED, Thresholds
from kg.algorithms.enrichment.verdicts import define_verdicts, prose_fields
from kg.stores.tables import Tables

# Editors link things, and never link mere strings. Under this share of links, a key needs more proof.
_LINKED_SHARE = 0.15
_MOST_OWN_NAMES = 0.2
_LEAST_MENTIONED = 0.5
# A few fractions show that the whole numbers beside them are measures too.
_FEWEST_FRACTIONS = 0.02

IS_YEAR = "regexp_full_match(lexical, '1[0-9]{3}|20[0-9]{2}')"

COOCCURRENCES = """
    SELECT template, key, class, sum(tokens)::BIGINT AS weight
    FROM infobox_values JOIN votes USING (number) GROUP BY ALL
"""


def map_with_all_evidence(tables: Tables, lang: str, thresholds: Thresholds) -> None:
    """Make `ranges` and `described`. An article weighs 1 for a key, however many values it lists.

    A value occurs as often as its article's text mentions it, and at least once.
    """
    define_verdicts(tables, lang)
    tables.execute(f"""
        CREATE TABLE weighed AS
        SELECT *, 1 / count(*) OVER (PARTITION BY subject, template, key) AS weight FROM (
            SELECT number, subject, template, key, text, link, datatype, lexical, mentions,
                   greatest(mentions, 1) AS occurrences,
                   if(prose.field IS NULL, class, '{UNTAGGED}') AS class
            FROM infobox_values LEFT JOIN verdicts USING (number)
            LEFT JOIN (SELECT number, sum(mentions) AS mentions FROM votes GROUP BY ALL) USING (number)
            LEFT JOIN ({prose_fields()}) prose USING (subject, template, key, field)
            WHERE NOT is_repeat
            -- The links in `[[May 4]], [[1980]]` are parts of the date.
            QUALIFY link IS NULL OR coalesce(verdicts.class, '{UNTAGGED}') <> '{UNTAGGED}'
                 OR count(datatype) OVER (PARTITION BY subject, template, key) = 0
        )
    """)
    instances = "SELECT template, class, 1 AS weight FROM instances LEFT JOIN article_classes USING (id)"
    tables.execute(f"""
        CREATE TABLE ranges AS {_datatype_ranges(thresholds)};
        INSERT INTO ranges BY NAME FROM ({_class_ranges(thresholds)}) ANTI JOIN ranges USING (template, key);
        CREATE TABLE described AS {thresholds.mapped(instances, "template")};
    """)


def _class_ranges(thresholds: Thresholds) -> str:
    """A key such as `birth_name` is full of names, but they are strings: its own article's."""
    is_own_name = r"""list_has_any(
        regexp_extract_all(lower(text), '[\pL\pM]{3,}'),
        regexp_extract_all(lower(resource_title(subject)), '[\pL\pM]{3,}'))"""
    mapped = thresholds.mapped("FROM weighed", "template", "key", occurrences="occurrences")
    return f"""
        SELECT mapped.* FROM ({mapped}) mapped
        JOIN (
            SELECT template, key, weighted_avg((link IS NOT NULL)::INTEGER, weight) AS linked,
                   weighted_avg(coalesce({is_own_name}, false)::INTEGER, weight) AS own_names,
                   weighted_avg(coalesce(mentions > 0, false)::INTEGER, weight) AS mentioned
            FROM weighed GROUP BY ALL
        ) USING (template, key)
        WHERE linked >= {_LINKED_SHARE} OR (own_names < {_MOST_OWN_NAMES} AND mentioned >= {_LEAST_MENTIONED})
    """


def _datatype_ranges(thresholds: Thresholds) -> str:
    families = f"""
        SELECT template, key, weight,
               CASE WHEN datatype IN ('integer', 'double') THEN 'number'
                    WHEN datatype IN ('date', 'gYearMonth', 'gYear') THEN datatype
                    ELSE '{UNTAGGED}' END AS class
        FROM weighed
    """
    return f"""
        SELECT mapped.* REPLACE ('xsd:' || CASE WHEN class <> 'number' THEN class
                                                WHEN fractions > {_FEWEST_FRACTIONS} THEN 'double'
                                                WHEN years > {float(thresholds.share)} THEN 'gYear'
                                                ELSE 'integer' END AS class)
        FROM ({thresholds.mapped(families, "template", "key")}) mapped
        JOIN (
            SELECT template, key, avg((datatype = 'double')::INTEGER) AS fractions,
                   avg({IS_YEAR}::INTEGER) AS years
            FROM weighed GROUP BY ALL
        ) USING (template, key)
    """


def map_as_in_the_paper(tables: Tables, thresholds: Thresholds) -> None:
    """Make `ranges` and `described`. An article has the commonest tag of its title, anywhere in the text.

    The method passes no verdict on single values and pages, so the tables of those have no class.
    """
    instances = f"""
        SELECT template, coalesce(class, '{UNTAGGED}') AS class, 1 AS weight FROM instances LEFT JOIN (
            SELECT name AS title, first(class ORDER BY mentions DESC, class) AS class
            FROM name_counts SEMI JOIN instances ON name = title WHERE class <> '{UNTAGGED}' GROUP BY name
        ) USING (title)
    """
    tables.execute(f"""
        CREATE TABLE ranges AS {thresholds.mapped(COOCCURRENCES, "template", "key")};
        CREATE TABLE described AS {thresholds.mapped(instances, "template")};
        CREATE VIEW weighed AS SELECT number, NULL::VARCHAR AS class FROM infobox_values WHERE NOT is_repeat;
        CREATE TABLE article_classes (id INTEGER, class VARCHAR);
        CREATE TABLE kinds (id INTEGER, class VARCHAR);
    """)

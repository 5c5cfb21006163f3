"""The paper's own mapping, by the tags of the tokens on which a value lies."""

from __future__ import annotations

from kg.algorithms.enrichment.evidence import UNTAGGED
from kg.algorithms.enrichment.thresholds import Thresholds
from kg.stores.tables import Tables

COOCCURRENCES = """
    SELECT template, key, class, sum(tokens)::BIGINT AS weight
    FROM infobox_values JOIN votes USING (number) GROUP BY ALL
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

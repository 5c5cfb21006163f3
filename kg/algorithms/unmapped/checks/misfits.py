"""Finds the values that are of another family than their property's range.

A few such values are errors in the facts, and many are an error in the ontology.
"""

from __future__ import annotations

from kg.algorithms.unmapped.checks.families import GROUP, NOUN, PERSON, PLACE

# How likely a value of the second is wrong for the first. A band may be a producer, and a college a place.
_METONYMS = {
    (PERSON, GROUP): 0.3,
    (GROUP, PERSON): 0.3,
    (PLACE, GROUP): 0.3,
    (GROUP, NOUN): 0.8,
    (PLACE, NOUN): 0.8,
}
_NAMED = (PERSON, GROUP, PLACE)
_LEAST_SHARE = 0.85
_FEWEST_VALUES = 5
_SURE = 0.65


def misfits() -> str:
    """SQL for the facts whose object is of a family that is rare for the property, and not in its range.

    Where the ontology gives no range, nearly all values must be of one family.
    """
    metonyms = " ".join(f"WHEN '{usual} {own}' THEN {odds}" for (usual, own), odds in _METONYMS.items())
    return f"""
        WITH tallies AS (
            SELECT property, family, count(DISTINCT (subject, object)) AS many FROM kindred_facts GROUP BY ALL
        ), norms AS (
            SELECT property, sum(many) AS total,
                   if(max(many) >= {_LEAST_SHARE} * (total + 2), arg_max(family, many), NULL) AS commonest
            FROM tallies GROUP BY property
        )
        SELECT page, template, key, property, object, coalesce(title, object) AS value,
               coalesce(expects, nullif(commonest, '{NOUN}')) AS usual,
               sqrt(sureness) * (1 - many / (total + 1)) ** 2 * if(expects IS NULL, 0.85, 1)
                   * CASE usual || ' ' || family {metonyms} ELSE 0.95 END AS confidence,
               format('It is {{}}, where {{}} is expected. So are {{}} of {{}} values.',
                      family, usual, many, total) AS evidence
        FROM kindred_facts JOIN tallies USING (property, family) JOIN norms USING (property)
        LEFT JOIN pages ON iri = object
        WHERE family <> usual AND (family <> '{NOUN}' OR usual IN {_NAMED})
    """


def contradicted_ranges() -> str:
    """SQL for the ranges that most values are outside of, each with the page and field of one such value."""
    return f"""
        WITH sure AS (
            SELECT property, range, object, family <> expects AS is_outside,
                   format('One is {{}}, in “{{}}” of {{}}.', head.title, key, tail.title) AS example
            FROM kindred_facts JOIN nodes head ON head.iri = object LEFT JOIN pages tail ON tail.id = page
            WHERE expects IS NOT NULL AND family <> '{NOUN}' AND sureness >= {_SURE} AND NOT is_learned
        )
        SELECT property, range AS class, count(DISTINCT object) FILTER (is_outside) AS count,
               round(count / (count(DISTINCT object) + 2), 3) AS confidence,
               format('{{}} of its {{}} known values are of another kind. {{}}', count,
                      count(DISTINCT object), coalesce(min(example) FILTER (is_outside), '')) AS evidence
        FROM sure GROUP BY property, range HAVING count >= {_FEWEST_VALUES}
    """

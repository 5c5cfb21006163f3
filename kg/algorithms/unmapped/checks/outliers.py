"""Finds the numbers and dates that are far from their like."""

from __future__ import annotations

from kg.schema.rdf import DATATYPES, PREFIXES
from kg.values.value import LEAST_INTEGERS, REALS, datatype_iri

_FEWEST_PEERS = 12
_NUMBERS = tuple(map(datatype_iri, (*LEAST_INTEGERS, *REALS)))
_DATES = tuple(map(datatype_iri, ("date", "gYear", "gYearMonth")))
# The distance from the bulk, in widths of the bulk, at which a value is as likely wrong as right.
_EVEN_ODDS = 2.5
_LEAST_IN_ORDER = 0.95
_AN_AGE = 300


def _likelihood(distance: str) -> str:
    return f"(1 - 1 / (1 + (greatest({distance}, 0) / {_EVEN_ODDS}) ** 2))"


def sizes_out_of_scale() -> str:
    """SQL for the numbers that are orders of magnitude from the property's others in the same template."""
    return f"""
        WITH sizes AS MATERIALIZED (
            SELECT *, log10(nullif(abs(try_cast(value AS DOUBLE)), 0)) AS size FROM known_facts
            WHERE (datatype IN {_NUMBERS} OR starts_with(datatype, '{DATATYPES}'))
              AND property = '{PREFIXES["dbo"]}' || local_name(property)
        ), bulk AS (
            SELECT property, datatype, folded(template) AS peers,
                   quantile_disc(size, 0.1) AS low, quantile_disc(size, 0.9) AS high
            FROM sizes GROUP BY ALL HAVING count(DISTINCT size) >= {_FEWEST_PEERS}
        )
        SELECT page, template, key, sizes.property, value,
               {_likelihood("greatest(low - size, size - high) / (0.3 + high - low)")} AS confidence,
               format('Most are between {{:,.6g}} and {{:,.6g}}.', 10 ** low, 10 ** high) AS evidence
        FROM sizes JOIN bulk
            ON (sizes.property, sizes.datatype, folded(template)) = (bulk.property, bulk.datatype, peers)
        WHERE size NOT BETWEEN low AND high
    """


def dates_out_of_order() -> str:
    """SQL for two dates of one thing that are in an order that is rare, or much further apart than others.

    The one that is blamed is ages from its property's others, or else has the rarer property.
    That may be the wrong one, so the confidence is lower.
    """
    return f"""
        WITH years AS MATERIALIZED (
            SELECT *, abs(year - median(year) OVER (PARTITION BY property))::INTEGER // {_AN_AGE} AS oddness,
                   count(*) OVER (PARTITION BY property) AS uses
            FROM (
                SELECT *, try_cast(regexp_extract(value, '^-?[0-9]+') AS INTEGER) AS year
                FROM known_facts WHERE datatype IN {_DATES} AND key IS NOT NULL
                -- Of several terms of office, one may well end before another starts.
                QUALIFY count(DISTINCT value) OVER (PARTITION BY subject, property) = 1
            )
        ), pairs AS MATERIALIZED (
            SELECT early.property AS first, late.property AS last, late.year - early.year AS span, early, late
            FROM years early JOIN years late USING (subject)
            WHERE early.property <> late.property AND early.key <> late.key
              AND regexp_extract(early.key, '[0-9]*$') = regexp_extract(late.key, '[0-9]*$')
        ), bulk AS (
            SELECT first, last, quantile_disc(span, 0.1) AS low, quantile_disc(span, 0.9) AS high,
                   (count(*) FILTER (span >= 0) + 1) / (count(*) + 2) AS in_order
            FROM pairs GROUP BY ALL HAVING in_order >= {_LEAST_IN_ORDER} AND high > 0
        ), judged AS (
            SELECT *, (early.oddness, -early.uses) > (late.oddness, -late.uses) AS is_first,
                   if(is_first, early, late) AS blamed, if(is_first, late, early) AS other
            FROM pairs JOIN bulk USING (first, last) WHERE span < 0 OR span > high
        )
        SELECT blamed.page, blamed.template, blamed.key, blamed.property, blamed.value,
               if(span < 0, in_order ** 3 * (1 - 0.5 / (1 - span)),
                  {_likelihood("(span - high) / (20 + (high - low) / 2)")})
                   * if(early.oddness = late.oddness, 0.65, 0.85) AS confidence,
               format('The {{}} is {{}}, and most are {{}} to {{}} years {{}}.', local_name(other.property),
                      other.value, low, high, if(is_first, 'later', 'earlier')) AS evidence
        FROM judged
    """

"""What was learned from the mapped part, as RDF and as rows."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.kinds import KINDS, TYPE
from kg.algorithms.unmapped.loaded_classes import LOADED
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import PREFIXES, compact, term
from kg.stores.tables import quote

FINDINGS = f"{PREFIXES['kg']}finding:"
"""A finding is a resource, with a property of ours for each of its columns."""
_SPELLINGS = {
    **{name: f"quoted({name})" for name in ("kind", "template", "key", "value", "evidence")},
    **{name: f"iri_term({name})" for name in ("property", "class")},
    "page": "iri_term(iri)",
    "confidence": "typed_term(round(confidence, 4), 'double')",
    "count": "typed_term(count, 'integer')",
    "isStated": "typed_term(is_stated, 'boolean')",
}
FINDING_COLUMNS = tuple(_SPELLINGS)
FINDING_ORDER = f"""list_position({list(KINDS)}, kind), confidence DESC, count DESC,
                    template, key, property, class, title, value"""


def unmapped_statements(wiki: MappedWiki) -> str:
    """SQL for `subject`, `predicate`, `object` and the scores. A type's `share` is its confidence.

    The range of a key is that of the template's own property, if `LearnedStatements` has made one.
    """
    claim = "concat_ws('|', kind, template, key, iri, property, class, value)"
    name = f"{quote(f'{FINDINGS}{wiki.kb.lang}:')} || md5({claim})[:20]"
    predicates = ", ".join(quote(term(f"kg:{each}")) for each in _SPELLINGS)
    return f"""
        SELECT iri_term(iri) AS subject, '{term("rdf:type")}' AS predicate, iri_term(class) AS object, via,
               confidence AS share
        FROM pages JOIN (FROM page_classes WHERE via <> '{LOADED}') USING (id)
        UNION ALL BY NAME
        SELECT iri_term(subject) AS subject, iri_term(property) AS predicate, object,
               round(max(confidence), 4) AS confidence
        FROM learned_facts GROUP BY ALL
        UNION ALL BY NAME
        SELECT iri_term(coalesce(property, own)) AS subject, iri_term(predicate) AS predicate,
               iri_term(class) AS object, confidence, count
        FROM learned_bounds LEFT JOIN (SELECT DISTINCT template, key, property AS own FROM ranged)
            USING (template, key)
        WHERE subject IS NOT NULL
        UNION ALL BY NAME
        FROM (
            SELECT iri_term({name}) AS subject, unnest([{predicates}]) AS predicate,
                   unnest([{", ".join(_SPELLINGS.values())}]) AS object
            FROM pages RIGHT JOIN findings ON id = page
        ) WHERE object IS NOT NULL
    """


def stated_findings(wiki: MappedWiki) -> pa.Table:
    """The surest of each kind first."""
    rows = wiki.tables.stream(f"""
        SELECT kind, template, key, class, count, property, title, value,
               round(confidence, 4) AS confidence, evidence
        FROM pages RIGHT JOIN findings ON id = page WHERE is_stated
        ORDER BY {FINDING_ORDER}
    """)
    return with_prefixed_names(rows.read_all())


def with_prefixed_names(rows: pa.Table) -> pa.Table:
    for name in ("class", "property"):
        iris = rows[name].combine_chunks().dictionary_encode()
        names = pa.array(map(compact, iris.dictionary.to_pylist()), pa.string()).take(iris.indices)
        rows = rows.set_column(rows.column_names.index(name), name, names)
    return rows


def unmapped_summary(wiki: MappedWiki) -> pa.Table:
    """How many of each kind are `stated`, and how many more are `doubtful` and wait for a review."""
    plurals = " ".join(
        f"WHEN '{kind.name}' THEN '{kind.plural}'" for kind in KINDS.values() if kind is not TYPE
    )
    typed = f"SELECT count(DISTINCT id), 0 FROM pages JOIN page_classes USING (id) WHERE via <> '{LOADED}'"
    return wiki.tables.stream(f"""
        SELECT learned, stated, doubtful FROM (
            SELECT 1, 'articles with a new class', * FROM ({typed} AND label = 'Article')
            UNION ALL SELECT 2, 'red links with a class', * FROM ({typed} AND label = 'RedLink')
            UNION ALL SELECT 3, 'facts', count(DISTINCT (subject, property, object)), 0 FROM learned_facts
            UNION ALL SELECT 3 + list_position({list(KINDS)}, kind), CASE kind {plurals} END,
                             count(*) FILTER (is_stated), count(*) FILTER (NOT is_stated)
                      FROM findings GROUP BY kind
        ) counted(place, learned, stated, doubtful) ORDER BY place
    """).read_all()

"""What loaded triples say about pages, and about everything else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from kg.loaders.format import Finding
from kg.loaders.rdf import vocabulary as says
from kg.loaders.wikitext.prefixes import interwiki_prefixes, language_codes, namespace_numbers
from kg.schema.rdf import PREFIXES, term
from kg.schema.site import Namespace, Site
from kg.stores.rdf.loaded_triples import PAGE_LINKS, TRIPLES, loaded_triples
from kg.stores.tables import Tables, quote

_NO_NODE = -1
_USES_TEMPLATE = "ends_with(predicate, 'dbpedia.org/property/wikiPageUsesTemplate>')"
_IS_PAGE_CLASS = f"(predicate = '{says.TYPE}' AND object IN {says.PAGE_CLASSES})"
_IS_WIKIDATA_ID = f"(predicate = '{says.SAME_AS}' AND starts_with(object, '<{PREFIXES['wd']}Q'))"
_OTHERS_HELD_BY_PAGES = f"{_USES_TEMPLATE} OR {_IS_PAGE_CLASS} OR {_IS_WIKIDATA_ID}"
_EXPORTED_PAGES = f"SELECT subject FROM rdf_triples WHERE {_IS_PAGE_CLASS}"
_IRI = "page_iri(lang, concat(own_prefix, title))"
_IS_PROVENANCE = f"regexp_matches(subject, '^<{PREFIXES['kg']}(dataset>|source:)')"


def findings(tables: Tables) -> dict[str, Finding]:
    if not loaded_triples(tables):
        return {}
    nothing = "SELECT '' AS subject, '' AS predicate, '' AS object WHERE false"
    for view, name in [("rdf_triples", TRIPLES), ("rdf_links", PAGE_LINKS)]:
        tables.execute(f"CREATE VIEW {view} AS {loaded_triples(tables, [name]) or nothing}")
    _read_iris(tables)
    _number_connections(tables)
    return {
        "pages": _pages(),
        "links": _connections(Namespace.MAIN),
        "categories": _connections(Namespace.CATEGORY),
        "templates": _connections(Namespace.TEMPLATE),
        "statements": _statements(),
        "labels": Finding(f"""
            SELECT coalesce({_IRI}, node_name(subject)) AS iri, object AS literal
            FROM (FROM rdf_triples WHERE predicate = '{says.LABEL}' AND starts_with(object, '"')) triple
            LEFT JOIN rdf_spellings ON term = subject WHERE namespace IS NULL
        """),
    }


def _read_iris(tables: Tables) -> None:
    """Make `rdf_spellings`, with the title for each spelling of a DBpedia resource.

    `namespace` is null unless it could be a page of a loaded wiki.
    """
    sites = tables.generation.manifest.sites
    tables.execute(
        """
        CREATE TABLE rdf_prefixes AS SELECT unnest($1::VARCHAR[]) AS lang, unnest($2::VARCHAR[]) AS prefix,
            unnest($3::INTEGER[]) AS namespace, unnest($4::VARCHAR[]) AS own_prefix
    """,
        list(map(list, zip(*_prefixes(sites), strict=True))) or [[]] * 4,
    )
    loaded = ", ".join(quote(site.lang) for site in sites) or "''"
    tables.execute(f"""
        CREATE TABLE rdf_spellings AS
        WITH spelt AS MATERIALIZED (
            SELECT term, resource_lang(iri) AS lang, resource_title(iri) AS name FROM (
                SELECT term, node_name(term) AS iri FROM (
                    SELECT DISTINCT unnest([subject, if(starts_with(object, '<'), object, subject)]) AS term
                    FROM (FROM rdf_triples UNION ALL BY NAME FROM rdf_links)
                ) WHERE contains(term, 'dbpedia.org/resource/')
            )
        ), split AS (
            SELECT term, spelt.lang, name, own_prefix, coalesce(namespace, {Namespace.MAIN}) AS namespace,
                   if(own_prefix IS NULL, name, substr(name, strpos(name, ':') + 1)) AS title
            FROM (FROM spelt WHERE lang IS NOT NULL AND name IS NOT NULL) spelt
            LEFT JOIN rdf_prefixes known ON known.lang = spelt.lang
                AND known.prefix = if(contains(name, ':'), lower(split_part(name, ':', 1)), NULL)
        )
        SELECT term, lang, own_prefix, title,
               -- Two spaces mark an intermediate node, such as X__1. No title has the other characters.
               if(lang IN ({loaded}) AND namespace <> {_NO_NODE}
                  AND NOT regexp_matches(title, '^$|^ | $|  |[#<>\\[\\]|{{}}\\x00-\\x1f]'), namespace, NULL
               ) AS namespace
        FROM split;
        CREATE VIEW rdf_titles AS SELECT rowid AS spelling, * FROM rdf_spellings WHERE namespace IS NOT NULL;
    """)


def _prefixes(sites: Iterable[Site]) -> Iterator[tuple[str, str, int, str | None]]:
    for site in sites:
        elsewhere = dict.fromkeys([*interwiki_prefixes(site), *language_codes()], _NO_NODE)
        for prefix, number in (elsewhere | namespace_numbers(site)).items():
            if number in (Namespace.CATEGORY, Namespace.TEMPLATE):
                yield site.lang, prefix, number, site.prefixes(Namespace(number))[0] + ":"
            else:
                yield site.lang, prefix, _NO_NODE, None


def _pages() -> Finding:
    def number(predicate: str) -> str:
        return f"""max(if(predicate = '{predicate}', try_cast(split_part(object, '"', 2) AS BIGINT), NULL))"""

    def flag(name: str) -> str:
        return f"""predicate = '{term(name)}' AND starts_with(object, '"true"')"""

    return Finding(f"""
        WITH described AS (
            SELECT subject, {number(says.PAGE_ID)} AS page_id, {number(says.REVISION)} AS revision,
                   min(if(predicate = '{says.REDIRECT}', object, NULL)) AS redirect,
                   bool_or(predicate = '{says.REDIRECT}' OR object = '{term("kg:Redirect")}') AS is_redirect,
                   bool_or(predicate = '{says.DISAMBIGUATES}' OR {flag("kg:disambiguation")})
                       AS disambiguation,
                   bool_or({flag("kg:hidden")}) AS hidden,
                   min(if({_IS_WIKIDATA_ID}, regexp_extract(object, 'Q[0-9]+'), NULL)) AS wikidata
            FROM rdf_triples WHERE predicate IN {says.ONLY_OF_PAGES} OR {_OTHERS_HELD_BY_PAGES}
            GROUP BY subject
            -- Our export gives each page a class, so what it links to and only labels is a red link.
            HAVING bool_or(predicate <> '{says.LABEL}') OR subject NOT IN (
                SELECT DISTINCT object FROM (
                    FROM rdf_links UNION ALL BY NAME FROM rdf_triples WHERE predicate = '{says.REDIRECT}'
                ) WHERE subject IN ({_EXPORTED_PAGES}))
        )
        -- One page may be spelt in several ways.
        SELECT page.lang, page.namespace, page.title,
               max(page_id) AS page_id, max(revision) AS revision, bool_or(is_redirect) AS is_redirect,
               arg_min(target.namespace, target.term) AS redirect_namespace,
               arg_min(target.title, target.term) AS redirect_title,
               bool_or(disambiguation) AS disambiguation, bool_or(hidden) AS hidden, min(wikidata) AS wikidata
        FROM (
            FROM described UNION ALL BY NAME
            SELECT term AS subject FROM rdf_titles
            SEMI JOIN (SELECT DISTINCT tail FROM rdf_connections) ON tail = spelling
        ) described
        JOIN rdf_titles page ON page.term = subject
        LEFT JOIN rdf_titles target ON target.term = redirect AND target.lang = page.lang
        GROUP BY page.lang, page.namespace, page.title
    """)


def _number_connections(tables: Tables) -> None:
    """Make `rdf_connections`, which is small enough to be read several times."""
    tables.execute(f"""
        CREATE TABLE rdf_connections AS
        SELECT tail.spelling::INTEGER AS tail, kind,
               if(head.namespace = kind AND head.lang = tail.lang, head.spelling::INTEGER, NULL) AS head
        FROM (
            SELECT subject, object, {Namespace.MAIN}::TINYINT AS kind FROM rdf_links
            UNION ALL
            SELECT subject, object, if({_USES_TEMPLATE}, {Namespace.TEMPLATE}, {Namespace.CATEGORY})::TINYINT
            FROM rdf_triples WHERE predicate IN {says.CATEGORIES} OR {_USES_TEMPLATE}
        )
        JOIN rdf_titles tail ON tail.term = subject LEFT JOIN rdf_titles head ON head.term = object
    """)


def _connections(namespace: Namespace) -> Finding:
    return Finding(f"""
        SELECT page.number, page.lang, page.namespace, named.title AS target
        FROM (FROM rdf_connections WHERE kind = {namespace})
        JOIN (FROM rdf_titles JOIN known_pages USING (lang, namespace, title)) page ON page.spelling = tail
        JOIN (FROM rdf_titles WHERE namespace = {namespace}) named ON named.spelling = head
    """)


def _statements() -> Finding:
    return Finding(f"""
        WITH stated AS MATERIALIZED (
            FROM rdf_triples WHERE NOT starts_with(object, '"') AND NOT {_IS_PROVENANCE} AND NOT (
                (predicate IN {says.HELD_BY_PAGES} OR {_OTHERS_HELD_BY_PAGES})
                AND subject IN (SELECT term FROM rdf_titles))
                AND NOT (predicate IN {says.IN_RDF_ONLY} AND subject IN ({_EXPORTED_PAGES}))
        ), names AS MATERIALIZED (
            SELECT term, {_IRI} AS iri FROM rdf_spellings
            WHERE term IN (SELECT unnest([subject, object]) FROM stated)
        )
        SELECT coalesce(tail.iri, node_name(subject)) AS subject,
               node_name(if(predicate = '{says.LANGUAGE_LINK}', '{says.SAME_AS}', predicate)) AS predicate,
               coalesce(head.iri, node_name(object)) AS object
        FROM stated LEFT JOIN names tail ON tail.term = subject LEFT JOIN names head ON head.term = object
    """)

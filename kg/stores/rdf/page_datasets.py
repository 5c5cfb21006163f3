"""What DBpedia's smaller datasets say of an article: its addresses, picture, place and meanings."""

from __future__ import annotations

from collections.abc import Sequence

from kg.schema.graph import ARTICLE, LINKS_TO, REDIRECTS_TO
from kg.schema.iris import UNICODE_IN_IRIS
from kg.schema.rdf import expand, term
from kg.schema.site import Site
from kg.stores.mapped import MAPPED_FACTS, has_table
from kg.stores.rdf.field_values import define_field_values
from kg.stores.tables import Tables, quote
from kg.values.value import ADDRESS

_POINT = ("geo:lat", "geo:long", "georss:point")
_PICTURES = ("foaf:depiction", "dbo:thumbnail")
_ALSO_MAPPED = [expand(name) for name in (*_POINT, *_PICTURES, "foaf:homepage", "dbo:wikiPageExternalLink")]

_HOMEPAGE_KEY = (
    "(official)?(web|site|website|webpage|homepage|url)|site(web|officiel|internet)|sito(web|internet)?"
    "|(sitio|página)(web|oficial)|webse?ite|webbplats|www|stronainternetowa|(веб)?сайт|ιστοσελίδα|ιστότοπος"
    "|(公式)?(ウェブ)?サイト|外部リンク|(官方)?[网網]站|웹사이트|홈페이지|sātyslopa|teiklavīta|mājaslapa"
)
_HOMEPAGE_TEMPLATE = (
    "official( (web ?)?site| homepage)?|site officiel|sito ufficiale|официальный сайт|公式(ウェブ)?サイト"
)
_PICTURE = r"(?i)^(?:[^:\n]+:)?([^:/\n]+\.(?:jpe?g|png|svg|gif|tiff?|webp))(?:\n|$)"
_NO_LIKENESS = "(?i)signature|firma|unterschrift|автограф"

_IN_PATH = f"A-Za-z0-9._~!$&'()*+,;=:@/?{UNICODE_IN_IRIS}-"
_TO_ENCODE = quote(f"[^%#{_IN_PATH}]")
_PATH = f"(?:[{_IN_PATH}]|%[0-9A-Fa-f]{{2}})*"
_IRI = f"[A-Za-z]+://[A-Za-z0-9._{UNICODE_IN_IRIS}-]+(?::[0-9]+)?(?:[/?]{_PATH})?(?:#{_PATH})?"
_MACROS = f"""
    CREATE OR REPLACE MACRO encoded(address) AS if(
        regexp_matches(address, {_TO_ENCODE}),
        array_to_string(list_transform(string_split(address, ''),
            lambda letter: if(regexp_matches(letter, {_TO_ENCODE}), url_encode(letter), letter)), ''),
        address);
    CREATE OR REPLACE MACRO picture_in(text) AS nullif(regexp_extract(text, {quote(_PICTURE)}, 1), '');
"""


def page_datasets(tables: Tables, sites: Sequence[Site]) -> list[str]:
    """SQL for `subject`, `predicate` and `object`, as terms. No row comes twice."""
    if not (documents := tables.with_documents(ARTICLE, ["infoboxes"])):
        return [_disambiguations(sites)]
    define_field_values(tables)
    tables.execute(_MACROS)
    fields = f"""
        SELECT id, lang, unnest(fields) AS field, generate_subscripts(fields, 1) AS line
        FROM (SELECT id, lang, infoboxes[1].fields AS fields FROM ({documents}))
    """
    single = (_homepages(tables, fields), _pictures(tables, fields, sites), _coordinates(tables))
    return [
        _disambiguations(sites),
        _unless_mapped(tables, _external_links(tables), "subject, predicate, object"),
        *(_unless_mapped(tables, query, "subject, predicate") for query in single),
    ]


def _unless_mapped(tables: Tables, query: str, same: str) -> str:
    """A mapping knows its template, so its place or homepage is the page's only one."""
    if not has_table(tables.generation):
        return query
    return f"""
        FROM ({query}) ANTI JOIN (
            SELECT iri_term(iri) AS subject, iri_term(property) AS predicate, iri_term(value) AS object
            FROM nodes JOIN (FROM {MAPPED_FACTS} WHERE property IN {_ALSO_MAPPED}) ON id = subject
        ) USING ({same})
    """


def _statements(rows: str, predicates: Sequence[str], objects: Sequence[str]) -> str:
    """Each of the rows has an article's `iri`."""
    return f"""
        SELECT iri_term(iri) AS subject, unnest({[term(name) for name in predicates]}) AS predicate,
               unnest([{", ".join(objects)}]) AS object
        FROM ({rows})
    """


def _as_iris(addresses: str) -> str:
    """The rows whose `address` can be made an IRI."""
    return f"""
        FROM (SELECT * REPLACE (encoded(address) AS address) FROM ({addresses}))
        WHERE regexp_full_match(address, {quote(_IRI)})
    """


def _external_links(tables: Tables) -> str:
    documents = tables.with_documents(ARTICLE, ["external_links"])
    links = _as_iris(f"SELECT iri, unnest(external_links) AS address FROM ({documents})")
    return _statements(f"SELECT DISTINCT * {links}", ["dbo:wikiPageExternalLink"], ["iri_term(address)"])


def _homepages(tables: Tables, fields: str) -> str:
    documents = tables.with_documents(ARTICLE, ["transclusions"])
    addresses = f"""
        SELECT id, 1 AS rank, line, expected_values(lang, field, '{ADDRESS}')[1].lexical AS address
        FROM ({fields}) WHERE regexp_full_match(translate(lower(field.key), ' _-', ''), '{_HOMEPAGE_KEY}')
        UNION ALL
        SELECT id, 2, used.position, used.fields[1].urls[1]
        FROM (SELECT id, unnest(transclusions) AS used FROM ({documents}))
        WHERE regexp_full_match(lower(used.template), '{_HOMEPAGE_TEMPLATE}')
    """
    first = f"SELECT id, arg_min(address, (rank, line)) AS address {_as_iris(addresses)} GROUP BY id"
    return _statements(f"FROM pages JOIN ({first}) USING (id)", ["foaf:homepage"], ["iri_term(address)"])


def _pictures(tables: Tables, fields: str, sites: Sequence[Site]) -> str:
    """The infobox's first, or else the text's. The wiki's own address also finds those of Commons."""
    addresses = ", ".join(f"({quote(site.lang)}, {quote(site.pages_address)})" for site in sites)
    rows = f"""
        SELECT iri, pages_address || 'Special:FilePath/' || iri_name(upper(name[1]) || name[2:]) AS address
        FROM (
            SELECT iri, lang,
                   trim(coalesce(boxed, list_filter(files, lambda file: picture_in(file) = file)[1])) AS name
            FROM ({tables.with_documents(ARTICLE, ["files"])}) LEFT JOIN (
                SELECT id, arg_min(picture_in(field.value), line) AS boxed FROM ({fields})
                WHERE contains(field.value, '.') AND NOT regexp_matches(field.key, '{_NO_LIKENESS}')
                GROUP BY id
            ) USING (id)
        ) JOIN (VALUES {addresses}) site(lang, pages_address) USING (lang) WHERE address IS NOT NULL
    """
    return _statements(rows, _PICTURES, ["iri_term(address)", "iri_term(address || '?width=300')"])


def _coordinates(tables: Tables) -> str:
    rows = f"""
        SELECT iri, round(coordinates.lat, 7) AS lat, round(coordinates.lon, 7) AS lon
        FROM ({tables.with_documents(ARTICLE, ["coordinates"])}) WHERE lat IS NOT NULL
    """
    objects = ["typed_term(lat, 'float')", "typed_term(lon, 'float')", "quoted(lat || ' ' || lon)"]
    return _statements(rows, _POINT, objects)


def _disambiguations(sites: Sequence[Site]) -> str:
    """As in DBpedia, a link is to a meaning if its target has the page's name in its own, or as initials."""
    langs = ", ".join(quote(site.lang) for site in sites)
    rows = rf"""
        WITH links AS MATERIALIZED (
            SELECT iri, target, lower(regexp_replace(title, ' ?\(.*', '')) AS name FROM {LINKS_TO.table}
            JOIN (FROM pages WHERE disambiguation AND label = '{ARTICLE.label}' AND lang IN ({langs}))
            ON id = source
        ), titles AS (
            SELECT coalesce(target, id) AS target, title
            FROM pages LEFT JOIN {REDIRECTS_TO.table} ON source = id
        ), meanings AS (
            SELECT DISTINCT iri, target FROM titles JOIN links USING (target)
            WHERE contains(lower(title), name)
               OR lower(regexp_replace(title, ' ?\(.*|\P{{Lu}}', '', 'g')) = name
        )
        SELECT meanings.iri, pages.iri AS meaning FROM pages JOIN meanings ON target = id
    """
    return _statements(rows, ["dbo:wikiPageDisambiguates"], ["iri_term(meaning)"])

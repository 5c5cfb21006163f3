"""Weighs all that is known of each infobox value and article into one class."""

from __future__ import annotations

from kg.algorithms.enrichment.evidence import UNTAGGED
from kg.algorithms.enrichment.values import REMARK
from kg.schema.graph import ARTICLE, REDIRECTS_TO
from kg.stores.tables import Tables, quote

# The value's mentions in its own article weigh 1 in all.
_LINKED_PAGE = 2.0
_PAGE_OF_THAT_NAME = 0.8
_NAME_ELSEWHERE = 0.6
_LOOKS_LIKE_NO_NAME = 0.9

_NO_NAME = r"^[^\p{Lu}\p{Lo}]|\pN|[:=/<>|?]|\.\p{Ll}{3,4}$|(\S+ ){7}|( \p{Ll}\S*){3}| \p{Ll}+$"


def define_verdicts(tables: Tables, lang: str) -> None:
    """Make `verdicts (number, class)` and `article_classes (id, class)`, for those with any evidence."""
    tables.execute(f"""
        CREATE TABLE plain AS SELECT number, bare(text) AS name
        FROM infobox_values WHERE link IS NULL AND datatype IS NULL;

        CREATE VIEW name_shares AS
        SELECT name, class, mentions / sum(mentions) OVER (PARTITION BY name) AS share FROM name_counts;

        CREATE TABLE titled AS SELECT title AS name, class, confidence
        FROM (FROM pages WHERE lang = {quote(lang)} AND namespace = {ARTICLE.namespace}) page
        LEFT JOIN {REDIRECTS_TO.table} ON source = page.id
        JOIN kinds ON kinds.id = coalesce(target, page.id) WHERE disambiguation IS NOT TRUE;
    """)
    of_values = f"""
        SELECT number, class, sum(mentions) / sum(sum(mentions)) OVER (PARTITION BY number) AS weight
        FROM votes WHERE mentions > 0 GROUP BY number, class
        UNION ALL SELECT number, class, {_LINKED_PAGE} * confidence
                  FROM infobox_values JOIN kinds ON kinds.id = target
        UNION ALL SELECT number, class, {_PAGE_OF_THAT_NAME} * confidence FROM titled JOIN plain USING (name)
        UNION ALL SELECT number, class, {_NAME_ELSEWHERE} * share FROM name_shares JOIN plain USING (name)
        UNION ALL SELECT number, '{UNTAGGED}', {_LOOKS_LIKE_NO_NAME} FROM plain
                  WHERE name = '' OR regexp_matches(name, {quote(_NO_NAME)})
        UNION ALL SELECT number, '{UNTAGGED}', 'infinity'::DOUBLE
                  FROM infobox_values WHERE datatype IS NOT NULL
    """
    of_articles = f"""
        SELECT id, class, {_LINKED_PAGE} * confidence AS weight FROM kinds SEMI JOIN instances USING (id)
        UNION ALL SELECT id, class, share
                  FROM name_shares JOIN (SELECT DISTINCT id, title FROM instances) ON name = title
    """
    tables.execute(f"""
        CREATE TABLE verdicts AS {heaviest(of_values, "number")};
        CREATE TABLE article_classes AS {heaviest(of_articles, "id")};
    """)


def heaviest(weighed: str, key: str) -> str:
    """SQL for each key's `class` with the greatest sum of `weight`."""
    return f"""
        SELECT {key}, first(class ORDER BY weight DESC, class) AS class
        FROM (SELECT {key}, class, round(sum(weight), 6) AS weight FROM ({weighed}) GROUP BY ALL)
        GROUP BY {key}
    """


def prose_fields() -> str:
    """SQL for the fields, such as captions, that have more small words of their own than links."""
    return rf"""
        SELECT subject, template, key, field FROM (
            SELECT subject, template, key, field, count(*) AS links, lower(string_agg(text, ' ')) AS titles
            FROM infobox_values WHERE link IS NOT NULL GROUP BY ALL
        ) WHERE links < len(list_filter(
            regexp_extract_all(regexp_replace(field, {quote(REMARK)}, '', 'g'), '\s(\p{{Ll}}{{2,}})', 1),
            lambda word: NOT contains(titles, word)))
    """

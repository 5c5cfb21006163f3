"""Guesses the classes of red links from their names, since most values are red links."""

from __future__ import annotations

from kg.algorithms.unmapped.checks.families import LIKELY, PERSON
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import expand

_FEWEST_NAMESAKES = 4
_LEAST_SHARE = 0.9


def add_named_classes(wiki: MappedWiki) -> None:
    """Extend `thing_classes`. A first or last word, such as `County`, has its articles' class."""
    wiki.tables.write(f"""
        INSERT INTO thing_classes
        WITH words AS MATERIALIZED (
            SELECT iri AS thing, lang, unnest(['^' || pieces[1], pieces[-1] || '$']) AS word
            FROM (SELECT iri, lang, string_split(split_part(title, ', ', 1), ' ') AS pieces FROM pages
                  WHERE iri IN (SELECT thing FROM thing_classes UNION SELECT object FROM known_facts))
            WHERE len(pieces) > 1
        ), telling AS MATERIALIZED (
            SELECT lang, word, class, count(*) AS many,
                   many / max(many) OVER (PARTITION BY lang, word) AS share
            FROM words JOIN thing_classes USING (thing) GROUP BY lang, word, class
            QUALIFY many >= {_FEWEST_NAMESAKES} AND share >= {_LEAST_SHARE}
        ), best AS (
            SELECT thing, lang, first(word ORDER BY many DESC, word) AS word
            FROM (FROM words ANTI JOIN thing_classes USING (thing)) JOIN telling USING (lang, word)
            ANTI JOIN (FROM kindred_facts WHERE family = '{PERSON}') ON object = thing GROUP BY thing, lang
        )
        SELECT thing, class, share FROM best JOIN telling USING (lang, word)
    """)
    wiki.tables.execute(f"""
        INSERT INTO thing_classes
        SELECT DISTINCT object, superclass, sureness FROM kindred_facts
        JOIN superclasses ON class = '{expand("dbo:Person")}'
        WHERE family = '{PERSON}' AND sureness >= {LIKELY} AND object NOT IN (SELECT thing FROM thing_classes)
    """)

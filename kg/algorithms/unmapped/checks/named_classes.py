"""Guesses the classes of red links from their names, since most values are red links."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.checks.families import LIKELY, PERSON
from kg.algorithms.unmapped.classes.class_names import ClassNames, Phrases, class_labels
from kg.algorithms.unmapped.classes.taxonomy import ClassTree
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.schema.rdf import expand
from kg.stores.tables import quote

_FEWEST_NAMESAKES = 4
_LEAST_SHARE = 0.9


def add_named_classes(wiki: MappedWiki) -> None:
    """Extend `thing_classes`. A first or last word, such as `County`, has its articles' class."""
    _add_classes_of_heads(wiki)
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


def _add_classes_of_heads(wiki: MappedWiki) -> None:
    """The `University of Oslo` is a university, if it is known to be a group and nothing says otherwise."""
    lang, taxonomy = wiki.kb.lang, ClassTree(wiki.ontology)
    labels = class_labels(wiki.tables, taxonomy, wiki.kb.manifest.site(lang).language_tag)
    names = ClassNames(taxonomy, Phrases(lang), labels)
    batches = wiki.tables.stream(rf"""
        SELECT iri AS thing, regexp_replace(title, '(,| \() ?.*', '') AS name, family
        FROM pages JOIN (SELECT DISTINCT object, family FROM kindred_facts) ON iri = object
        WHERE lang = {quote(lang)} AND family <> '{PERSON}' AND contains(name, ' ')
    """)
    headed = []
    for things in batches:
        rows, classes = names.at_head(things["name"]).nonzero()
        headed.append(things.take(rows).append_column("label", pa.array(classes, pa.int32())))
    wiki.define("headed", pa.Table.from_batches(headed, batches.schema.append(pa.field("label", pa.int32()))))
    wiki.tables.execute(f"""
        INSERT INTO thing_classes
        WITH named AS MATERIALIZED (
            SELECT thing, superclass AS class FROM headed JOIN tree USING (label)
            SEMI JOIN class_families USING (class, family) JOIN superclasses USING (class)
        )
        SELECT DISTINCT thing, class, {_LEAST_SHARE} FROM named ANTI JOIN thing_classes USING (thing, class)
        ANTI JOIN (FROM thing_classes ANTI JOIN named USING (thing, class)) USING (thing)
    """)

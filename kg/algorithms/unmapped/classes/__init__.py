"""Gives every article its classes, and proposes a class for each unmapped infobox.

`evidence` and `templates` read what speaks for each class, `ridge` adds what the examples teach, and
`walks` weighs it all, level by level. `model` puts them together.
"""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.unmapped.classes.articles import Articles, define_articles, read_articles
from kg.algorithms.unmapped.classes.class_names import Phrases
from kg.algorithms.unmapped.classes.evidence import ArticleReader
from kg.algorithms.unmapped.classes.model import ClassModel
from kg.algorithms.unmapped.classes.taxonomy import ROOT, ClassTree
from kg.algorithms.unmapped.classes.templates import MappedTemplates
from kg.algorithms.unmapped.kinds import CLASS
from kg.algorithms.unmapped.loaded_classes import add_classes
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.reviewed import heeded_types, settle
from kg.arrays import Array

_WORTH_A_REVIEW = 0.3
# Only a reviewer is certain: even a language link may join a thing to a wider one.
_SUREST = 0.99


def type_articles(wiki: MappedWiki) -> None:
    """Add the findings of the kind `CLASS`, and the articles' `page_classes`. It makes `tree` too."""
    taxonomy = ClassTree(wiki.ontology)
    wiki.define("tree", taxonomy.table())
    guesses = ["proposed_classes", "guessed_classes", "unmapped_articles"]
    wiki.keep("classes", guesses, lambda: _guess(wiki, taxonomy))
    wiki.tables.execute("INSERT INTO findings BY NAME FROM proposed_classes")
    settle(wiki, CLASS)
    rejected = f"SELECT folded(template) FROM decided_findings WHERE kind = '{CLASS.name}' AND NOT accepted"
    # A confirmed template gives its class to all its articles, and a rejected one is no more evidence.
    found = f"""
        WITH confirmed AS (
            SELECT id, class, confidence, 'review' AS via FROM unmapped_articles article
            JOIN (FROM findings WHERE kind = '{CLASS.name}' AND confidence = 1) said
                ON folded(said.template) = folded(article.template)
        )
        FROM confirmed UNION ALL
        SELECT id, class, confidence, via FROM guessed_classes ANTI JOIN confirmed USING (id)
        WHERE by_template = (id IN (
            SELECT id FROM unmapped_articles WHERE folded(template) NOT IN ({rejected})))
    """
    add_classes(wiki, heeded_types(found))


def _guess(wiki: MappedWiki, taxonomy: ClassTree) -> None:
    """An article with an unmapped infobox is judged both `by_template` and without it."""
    phrases = Phrases(wiki.kb.lang)
    mapped = MappedTemplates(wiki, taxonomy, phrases)
    define_articles(wiki, mapped)
    wiki.tables.execute("""
        CREATE TABLE unmapped_articles AS SELECT id, template FROM typed_articles WHERE is_unmapped;
        CREATE TABLE proposed_classes AS FROM findings LIMIT 0;
        CREATE TABLE guessed_classes (
            id INTEGER, class VARCHAR, confidence DOUBLE, via VARCHAR, by_template BOOLEAN)
    """)
    examples = next(read_articles(wiki, "is_example", None), None)
    model = ClassModel(taxonomy, ArticleReader(wiki, taxonomy, phrases), mapped, examples)
    for members in read_articles(wiki, "is_member", None):
        model.meet_templates(members)
        _, together = model.probabilities(members)
        _propose_classes(wiki, taxonomy, members, _with_known(taxonomy, members, together))
    for articles in read_articles(wiki, "true"):
        for by_template, probabilities in zip((False, True), model.probabilities(articles), strict=True):
            _add_guesses(
                wiki, taxonomy, articles, _with_known(taxonomy, articles, probabilities), by_template
            )
    wiki.tables.execute("DROP TABLE typed_articles")


def _with_known(taxonomy: ClassTree, articles: Articles, probabilities: Array) -> Array:
    """An article that has a class can only get one below it."""
    is_above = taxonomy.ancestors.toarray() > 0
    below = np.where(is_above.T[articles.labels], probabilities, 0)
    return np.where(is_above[articles.labels], _SUREST, below.clip(0, _SUREST))


def _propose_classes(wiki: MappedWiki, taxonomy: ClassTree, members: Articles, probabilities: Array) -> None:
    """A template's class is the deepest that enough of its articles are likely to have."""
    encoded = members.templates.dictionary_encode()
    owners = encoded.indices.to_numpy()
    means = np.zeros((len(encoded.dictionary), len(taxonomy)))
    np.add.at(means, owners, probabilities / np.bincount(owners)[owners, None])
    classes = taxonomy.deepest(means, wiki.threshold)
    classes = np.where(classes == ROOT, taxonomy.deepest(means, _WORTH_A_REVIEW), classes)
    confidences = means[np.arange(len(classes)), classes].round(4)
    wiki.define(
        "template_classes",
        pa.table({"template": encoded.dictionary, "label": classes, "confidence": confidences}),
    )
    # A box of medals or of names in Chinese is the first on a few pages, and describes none.
    wiki.tables.execute(f"""
        INSERT INTO proposed_classes BY NAME
        SELECT '{CLASS.name}' AS kind, template, class, confidence, count,
               'Such as: ' || array_to_string(titles, '; ') AS evidence
        FROM template_classes JOIN tree USING (label)
        JOIN (SELECT template, count(*) AS count, arg_min(title, turn, 5) AS titles
              FROM typed_articles GROUP BY template) USING (template)
        JOIN (SELECT template, count(DISTINCT id) AS uses FROM infobox_values GROUP BY template)
            USING (template)
        WHERE label <> {ROOT} AND 2 * count >= uses
    """)


def _add_guesses(
    wiki: MappedWiki, taxonomy: ClassTree, articles: Articles, probabilities: Array, by_template: bool
) -> None:
    rows, classes = taxonomy.ancestors[taxonomy.deepest(probabilities, wiki.threshold)].nonzero()
    is_known = taxonomy.depths[classes] <= taxonomy.depths[articles.labels[rows]]
    guessed = {
        "id": articles.described.ids[rows],
        "label": classes,
        "confidence": probabilities[rows, classes],
        "via": pc.if_else(is_known, "language link", "infobox" if by_template else "article"),
    }
    wiki.define("guessed", pa.table(guessed).filter(articles.is_unmapped[rows] | (not by_template)))
    wiki.tables.execute(f"""
        INSERT INTO guessed_classes
        SELECT id, class, confidence, via, {by_template} FROM guessed JOIN tree USING (label)
    """)

"""Gives every article its classes, and proposes a class for each unmapped infobox.

`evidence` and `templates` read what speaks for each class, `ridge` adds what the examples teach, and
`walks` weighs it all, level by level. `model` puts them together.
"""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg import progress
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
    with progress.step("Learning classes from the articles that have one"):
        taxonomy, phrases = ClassTree(wiki.ontology), Phrases(wiki.kb.lang)
        mapped = MappedTemplates(wiki, taxonomy, phrases)
        define_articles(wiki, taxonomy, mapped)
        examples = next(read_articles(wiki, "is_example", None), None)
        model = ClassModel(taxonomy, ArticleReader(wiki, taxonomy, phrases), mapped, examples)
        for members in read_articles(wiki, "is_member", None):
            model.meet_templates(members)
            _propose_classes(wiki, taxonomy, members, _with_known(taxonomy, model, members))
        settle(wiki, CLASS)
    with progress.step("Typing the articles"):
        _heed_templates(wiki)
        for articles in read_articles(wiki, "true"):
            _guess(wiki, taxonomy, articles, _with_known(taxonomy, model, articles))
        add_classes(wiki, heeded_types("FROM guessed_classes"))


def _with_known(taxonomy: ClassTree, model: ClassModel, articles: Articles) -> Array:
    """An article that has a class can only get one below it."""
    is_above = taxonomy.ancestors.toarray() > 0
    below = np.where(is_above.T[articles.labels], model.probabilities(articles), 0)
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
        INSERT INTO findings BY NAME
        SELECT '{CLASS.name}' AS kind, template, class, confidence, count,
               'Such as: ' || array_to_string(titles, '; ') AS evidence
        FROM template_classes JOIN tree USING (label)
        JOIN (SELECT template, count(*) AS count, arg_min(title, turn, 5) AS titles
              FROM typed_articles GROUP BY template) USING (template)
        JOIN (SELECT template, count(DISTINCT id) AS uses FROM infobox_values GROUP BY template)
            USING (template)
        WHERE label <> {ROOT} AND 2 * count >= uses
    """)


def _heed_templates(wiki: MappedWiki) -> None:
    """Start `guessed_classes` with the confirmed templates. A rejected one is no more evidence."""
    decided = f"SELECT folded(template) FROM decided_findings WHERE kind = '{CLASS.name}'"
    wiki.tables.execute(f"""
        CREATE TABLE guessed_classes AS
        SELECT id, class, confidence, 'review' AS via FROM typed_articles
        JOIN (FROM findings WHERE kind = '{CLASS.name}' AND confidence = 1) said
            ON folded(said.template) = folded(typed_articles.template)
        WHERE is_unmapped;
        DELETE FROM typed_articles WHERE id IN (SELECT id FROM guessed_classes);
        UPDATE typed_articles SET is_unmapped = false WHERE folded(template) IN ({decided} AND NOT accepted)
    """)


def _guess(wiki: MappedWiki, taxonomy: ClassTree, articles: Articles, probabilities: Array) -> None:
    rows, classes = taxonomy.ancestors[taxonomy.deepest(probabilities, wiki.threshold)].nonzero()
    is_known = taxonomy.depths[classes] <= taxonomy.depths[articles.labels[rows]]
    guessed = {
        "id": articles.described.ids[rows],
        "label": classes,
        "confidence": probabilities[rows, classes],
        "via": pc.if_else(
            is_known, "language link", pc.if_else(articles.is_unmapped[rows], "infobox", "article")
        ),
    }
    wiki.define("guessed", pa.table(guessed))
    wiki.tables.execute(
        "INSERT INTO guessed_classes SELECT id, class, confidence, via FROM guessed JOIN tree USING (label)"
    )

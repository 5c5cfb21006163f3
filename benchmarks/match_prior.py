"""Fits the prior of `kg match` to tables made from a knowledge base, and scores it on others made alike.

Run as `python -m benchmarks.match_prior KB`. It rewrites kg/algorithms/matching/prior.toml.
"""

import sys
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

import kg
from benchmarks.match_lists import ListMaker
from benchmarks.match_tables import TableMaker
from benchmarks.timing import print_table
from kg.algorithms.matching import matcher, prior
from kg.algorithms.matching.entities import WikiIndexes
from kg.stores.catalog import UNKNOWN

TRAINING_TABLES, TRAINING_QUERIES, TRAINING_LISTS, TEST_TABLES = 600, 800, 700, 200
LABELLED_ROWS = 10


@contextmanager
def hiding(knowledge, pages):
    """Like a red link, a disambiguation page keeps its names and in-links, and is no candidate."""
    listed = knowledge.profiles.disambiguations
    knowledge.profiles.disambiguations = np.append(listed, pages)
    yield knowledge
    knowledge.profiles.disambiguations = listed


def fit(knowledge, tables):
    """Features depend on what is believed, so each fit sees the rounds that the fits before it led to."""
    weights = defaultdict(float, constant=0.0)
    learners = []
    for table in tables:
        with hiding(knowledge, table.hidden):
            learner = matcher.SelfTrainer(knowledge, table.entities, weights)
        if len(learner.pairs):
            learners.append((learner, table.answers[learner.pairs.rows] == learner.pairs.pages))
    matrices, answers = [], np.concatenate([is_right for _, is_right in learners])
    for _ in range(4):
        terms = [prior.terms(learner.features([])) for learner, _ in learners]
        matrices.append(np.vstack([np.column_stack(list(each.values())) for each in terms]))
        model = LogisticRegression(C=1 / len(matrices), fit_intercept=False, solver="newton-cholesky")
        model.fit(np.vstack(matrices), np.tile(answers, len(matrices)))
        weights.update(zip(terms[0], model.coef_[0].tolist(), strict=True))
        for learner, _ in learners:
            learner.learn([], with_svm=False)
    return weights


def score(knowledge, tables, method, labelled=0):
    """On the rows after the first LABELLED_ROWS that have a candidate, whether or not those are labelled."""
    tally = Counter()
    for table in tables:
        with hiding(knowledge, table.hidden):
            named = np.unique(matcher.find_senses(knowledge, table.entities)[0].rows)[:LABELLED_ROWS].tolist()
            labels = {row: int(table.answers[row]) for row in named[:labelled]}
            [ranking] = matcher.rank(knowledge, [replace(table.entities, labels=labels)], method)
        found, answers = (
            np.delete(each, named) for each in (ranking.matches(len(table.answers))[0], table.answers)
        )
        tally.update(
            right=sum((found == answers) & (found != UNKNOWN)),
            found=sum(found != UNKNOWN),
            due=sum(answers != UNKNOWN),
        )
    scores = (
        tally["right"] / tally["found"],
        tally["right"] / tally["due"],
        2 * tally["right"] / (tally["found"] + tally["due"]),
    )
    return [method, labelled, *(f"{each:.3f}" for each in scores), tally["due"]]


def main():
    with kg.open(sys.argv[1]) as wiki:
        maker = TableMaker(wiki)
        training = [
            *maker.tables(TRAINING_TABLES, seed=1, held_out=False),
            *maker.queries(TRAINING_QUERIES, 3),
            *ListMaker(wiki, seed=4).lists(TRAINING_LISTS),
        ]
        weights = fit(wiki.knowledge_base.get(WikiIndexes), training)
        lines = [f"{name} = {weight:.3f}\n" for name, weight in weights.items()]
        heading = "# Log odds for each unit of a feature, fitted by `benchmarks.match_prior`.\n"
        Path(prior.__file__).with_suffix(".toml").write_text(heading + "".join(lines))
        tables = list(maker.tables(TEST_TABLES, seed=2, held_out=True))
        runs = [("exact", 0), ("unambiguous", 0), ("svm", 0), ("svm", LABELLED_ROWS)]
        rows = [score(wiki.knowledge_base.get(WikiIndexes), tables, *run) for run in runs]
    print_table(["method", "labelled rows", "precision", "recall", "F1", "rows with an article"], rows)


if __name__ == "__main__":
    main()

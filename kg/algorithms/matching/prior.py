"""How likely a pair is to be a match in any table, before this table has taught anything."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files

import numpy as np

from kg.algorithms.matching.candidates import RowCandidates
from kg.algorithms.matching.name_features import PairFeatures
from kg.arrays import Scores

Weights = dict[str, float]

# The tables that the weights were fitted to have no foreign keys, so this one is set by reason.
_RELATION_WEIGHT = 2.0
# With few other rows to go by, a name means what it usually does. So it does where most names are titles.
_CROSSED = {
    "alone": ("title", "commonness", "in_links", "stated_type", "other_type"),
    "titled_rows": ("name_words", "title", "commonness", "in_links", "kind"),
    "inexact": ("kind", "kind_shortfall", "commonness", "agreement", "red_link_titled", "name_frequency"),
    "variant": (
        "kind",
        "kind_shortfall",
        "in_links",
        "red_link_titled",
        "name_frequency",
        "name_in_lead",
        "titled_rows",
        "cells",
    ),
    "part": ("in_links", "red_link_titled"),
}


@cache
def fitted_weights() -> Weights:
    return tomllib.loads(files(__package__).joinpath("prior.toml").read_text("utf-8"))


def terms(features: PairFeatures) -> PairFeatures:
    """The features that mean the same in every table, some products of two, and a constant."""
    shared = {name: values for name, values in features.items() if not name.startswith("relation_")}
    crossed = {
        f"{one}_by_{other}": features[one] * features[other]
        for one, others in _CROSSED.items()
        for other in others
    }
    general = shared | crossed | {"constant": np.ones(len(features["title"]))}
    # With no cells to go by, everything else counts differently.
    is_list = general.pop("only_names")
    return general | {f"list_{name}": is_list * values for name, values in general.items()}


def log_odds(features: PairFeatures, weights: Weights) -> Scores:
    related = [values for name, values in features.items() if name.startswith("relation_")]
    odds = sum(weights[name] * values for name, values in terms(features).items())
    return odds + _RELATION_WEIGHT * np.max(related, axis=0, initial=0)


def among_namesakes(log_odds: Scores, features: PairFeatures, pairs: RowCandidates) -> Scores:
    """Shares a row's odds anew among the articles that have its name, by the likelihood of its cells.

    The weights mostly tell whether a row has an article, since few of those in the sample share a name.
    """
    evidence = (np.expm1(features["agreement"]) - np.expm1(features["disagreement"])).clip(-30, 30)
    odds, rows = np.exp(log_odds.clip(-30, 30))[pairs.is_titled], pairs.rows[pairs.is_titled]
    likelihoods = np.exp(evidence[pairs.is_titled])
    usual = np.bincount(rows, odds * likelihoods)[rows] / np.bincount(rows, odds)[rows]
    shared = log_odds.copy()
    shared[pairs.is_titled] += np.log(likelihoods / usual)
    return shared

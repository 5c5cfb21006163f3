"""Hubs and authorities (Kleinberg, 1999), by power iteration."""

from __future__ import annotations

import numpy as np

from kg import progress
from kg.arrays import Scores
from kg.stores.analytics.link_matrix import LinkMatrix

_TOLERANCE = 1e-7
_MOST_STEPS = 1000


def hubs_and_authorities(links: LinkMatrix) -> tuple[Scores, Scores]:
    """A hub links to good authorities, and an authority is linked from good hubs. Each sums to 1."""
    hubs = _shares(np.ones(len(links)))
    for _ in range(_MOST_STEPS):
        authorities = _shares(links.sum_of_sources(hubs))
        earlier, hubs = hubs, _shares(links.sum_of_targets(authorities))
        if np.abs(hubs - earlier).sum() < _TOLERANCE:
            break
    else:
        progress.warn(f"The scores had not settled after {_MOST_STEPS:,} steps, so they are rough.")
    return hubs, authorities


def _shares(values: Scores) -> Scores:
    return values / (values.sum() or 1)

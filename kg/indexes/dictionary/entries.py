"""What the dictionary records for each pair of a name and a page."""

from __future__ import annotations

from enum import IntFlag
from typing import get_args

import numpy as np

from kg.indexes.options import Match

MATCHES: tuple[Match, ...] = get_args(Match)[1:]
"""From the strictest."""
LEVELS = MATCHES[:-1]
"""Those under which a text has one key."""


class Flag(IntFlag):
    """Why a text is a page's name, whether or not a link uses it."""

    TITLE = 1
    SHORT_TITLE = 2
    """The title without its qualifier in brackets."""
    REDIRECT = 4
    DISAMBIGUATION = 8


TITLED = Flag.TITLE | Flag.SHORT_TITLE | Flag.REDIRECT
"""The name is the page's title, perhaps without its qualifier, or a redirect to it."""

COLUMNS = {
    "page": np.int32,
    "wiki": np.uint32,
    "languages": np.uint32,
    "web": np.int64,
    "redirected": np.uint32,
    "flags": np.uint8,
}
"""Beside `text`. `redirected` counts the links that are written to the redirect of that name."""

QUALIFIER = r"\s+\([^()]*\)$"

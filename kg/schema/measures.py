"""The names of the measures of relatedness and of their settings, for the command and the API alike."""

from typing import Literal

MeasureName = Literal["milne-witten", "esa", "chesa-top-down", "chesa-bottom-up", "chesa-k", "combined"]
ExplainingName = Literal["esa", "chesa-top-down", "chesa-bottom-up", "chesa-k"]
Links = Literal["in", "out", "both"]

DEFAULT_SIZE = 100
"""The nodes in a representation of `chesa-k`."""
EXPLAINED_SIZE = 20
"""The nodes or concepts that `kg explain` shows."""

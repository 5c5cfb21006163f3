"""Finds articles by their text, and titles by their start."""

from kg.algorithms.search.full_text import TEXT_INDEX, Hits, TextIndex
from kg.algorithms.search.titles import TITLE_INDEX, TitleIndex

__all__ = ["TEXT_INDEX", "TITLE_INDEX", "Hits", "TextIndex", "TitleIndex"]

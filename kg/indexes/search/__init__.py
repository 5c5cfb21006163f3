"""Finds articles and passages by their text, and titles by their start."""

from kg.indexes.search.full_text import TEXT_INDEX, Hits, TextIndex
from kg.indexes.search.titles import TITLE_INDEX, TitleIndex

__all__ = ["TEXT_INDEX", "TITLE_INDEX", "Hits", "TextIndex", "TitleIndex"]

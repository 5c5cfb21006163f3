"""Cuts articles into passages: pieces that can be read, cited and given to a language model alone."""

from kg.text.passages.cutting import PASSAGE_COLUMNS, Passage, cut_passages

__all__ = ["PASSAGE_COLUMNS", "Passage", "cut_passages"]

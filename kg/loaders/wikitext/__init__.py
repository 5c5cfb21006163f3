"""The wikitext scanner: text, links, categories, templates and infoboxes from one visit to each page."""

from kg.loaders.wikitext.scanner import Scanner, prepare

__all__ = ["Scanner", "prepare"]

"""Compares the expansion of templates and modules with MediaWiki's own."""

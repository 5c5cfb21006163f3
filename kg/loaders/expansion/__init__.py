"""Expands templates, parser functions and Lua modules, as MediaWiki does."""

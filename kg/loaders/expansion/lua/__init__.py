"""Runs a wiki's Lua modules, as MediaWiki's Scribunto does, in a sandbox."""

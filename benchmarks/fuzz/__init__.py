"""Feeds seeded, mutated input to the parsers that we wrote."""

"""Finds the terms that matter in a set of documents (Jakob, Müller and Gurevych, 2009)."""

"""Readers of the input formats, and the steps that turn their rows into tables."""

"""Scores the linking of text to pages."""

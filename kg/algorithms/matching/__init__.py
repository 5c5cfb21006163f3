"""Finds the article that each row of a table is about (ETOW, in the WikiAI 2009 proceedings)."""

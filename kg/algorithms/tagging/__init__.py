"""Taggers, which find the names in sentences and give each a class."""

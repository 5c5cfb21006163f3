"""Scores the methods on gold files. Nothing else reads those."""

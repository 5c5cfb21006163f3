"""Measures of how central a page is, beside PageRank, which the stores have."""

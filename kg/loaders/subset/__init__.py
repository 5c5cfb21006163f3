"""Subsets: smaller knowledge bases made from some pages of a larger one."""

"""Finds what a text mentions, and links each mention to its page."""

"""Finds the files that a wiki's name or an address stands for, and fetches them."""

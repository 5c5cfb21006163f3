"""Queries on the stores."""

"""Runs the queries of people who are not trusted, in processes that can be ended."""

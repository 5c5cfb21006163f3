"""Writes documents with their mentions marked: for a terminal, as HTML, or as NIF."""

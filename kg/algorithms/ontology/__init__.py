"""Connects the concepts of a user's ontology to pages (Paci, Pedrazzi and Turra, 2010)."""

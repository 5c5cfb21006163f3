"""Holds the facts against the ontology: where it could say more, and where one of the two is wrong."""

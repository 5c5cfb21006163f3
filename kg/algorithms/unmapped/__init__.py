"""Lets the part of a wiki that DBpedia's editors mapped teach the rest.

`learning` runs the steps. Each is a function of a `MappedWiki`, and fills tables in its connection: pages get
their `page_classes`, and what a person may review is one of the `findings`. `statements` spells all in RDF.
"""

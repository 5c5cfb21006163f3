"""A small wiki in English and French, for the demo and the docs."""

from pathlib import Path

EXAMPLE_FOLDER = Path(__file__).resolve().parent
EXAMPLE_DUMPS = (EXAMPLE_FOLDER / "enwiki-example.xml", EXAMPLE_FOLDER / "frwiki-example.xml")
EXAMPLE_MAPPINGS = (EXAMPLE_FOLDER / "mappings.txt", EXAMPLE_FOLDER / "ontology.ttl")
"""With the ontology that they need."""

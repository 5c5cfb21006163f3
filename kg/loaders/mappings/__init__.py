"""DBpedia's mappings, which say what infoboxes mean in the terms of its ontology."""

from kg.loaders.format import Format
from kg.loaders.mappings.files import MappingsReader, is_mappings

MAPPINGS = Format("mappings", "DBpedia's mappings", (), is_mappings, MappingsReader, lambda tables: {})

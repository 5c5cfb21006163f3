"""Hides a part of DBpedia's mappings, and scores what `kg enrich-dbpedia` learns in their place."""

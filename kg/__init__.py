"""Turn Wikipedia dumps and DBpedia files into a knowledge graph."""

"""Tables, node and edge types, RDF terms, titles and IRIs, each declared once."""

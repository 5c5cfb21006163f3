"""Orders triples by how interesting they are (Lin, Etzioni and Fogarty, 2009)."""

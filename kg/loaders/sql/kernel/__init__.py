"""The inner loop of the SQL reader, compiled to machine code like the wikitext scanner's."""

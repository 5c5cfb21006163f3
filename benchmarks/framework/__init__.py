"""`kg` beside DBpedia's extraction framework: `agreement` for what they extract, `speed` for how fast."""

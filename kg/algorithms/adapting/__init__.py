"""Makes training data from a wiki, so that a tagger trained on other text learns to read it."""

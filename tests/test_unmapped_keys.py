"""Properties for the keys that no mapping reads, and the facts that they give."""

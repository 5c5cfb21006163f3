"""Other systems' protocols, so that their clients work unchanged."""

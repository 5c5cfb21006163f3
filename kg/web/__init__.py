"""The HTTP server: its API, its protocols and the explorer."""

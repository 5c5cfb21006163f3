"""The routes under /api, each a thin layer over a method of `Wiki`."""

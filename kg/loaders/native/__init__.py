"""Turns a package of plain annotated Python into machine code that starts without numba."""

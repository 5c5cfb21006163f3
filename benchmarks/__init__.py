"""Timings, each run as `python -m benchmarks.NAME`. Nothing else should be running."""

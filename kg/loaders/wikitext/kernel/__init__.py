"""The scanner's inner loops, compiled to machine code by `native` and never run as Python.

Functions here take and return integers, booleans and the structs of `state`, and may call each other in
circles. A page goes through `nodes`, which pairs up its brackets and tags, then `render`, which writes
what a reader sees; `page` drives both. Positions count bytes, and ranges exclude their end.
"""

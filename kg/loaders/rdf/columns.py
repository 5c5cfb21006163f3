"""The columns of the raw tables that an RDF file becomes."""

import pyarrow as pa

TRIPLES_SCHEMA = pa.schema([(name, pa.string()) for name in ("subject", "predicate", "object", "graph")])
"""Terms as in N-Triples, where only a quote, a backslash and the line ends are escaped."""
SET_ASIDE_SCHEMA = pa.schema([("line", pa.int64()), ("reason", pa.string()), ("text", pa.string())])

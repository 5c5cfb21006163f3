"""PageRank and communities. They lie below the other algorithms, since every engine serves them."""

"""Articles as records: dictionaries with the fields of a `Page`, for one article or for all."""

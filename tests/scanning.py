"""Scans one page."""

from functools import cache

import pyarrow as pa

from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site


@cache
def scanner(lang):
    return Scanner(Site(lang))


def scan(wikitext, lang="en", declared=False):
    chosen = Scanner(lang) if isinstance(lang, Site) else scanner(lang)
    columns = (pa.array([value]) for value in ("Orm", wikitext, declared, "2024-03-01T00:00:00Z"))
    return chosen.scan(*columns).to_pylist()[0]

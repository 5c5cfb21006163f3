"""The scanner against mwparserfromhell, and against MediaWiki's own link table, on real pages."""

import gzip
import re

import pytest
from shared_data import DUMPS, LTGWIKI

from benchmarks.scanner import agreement, as_batch, read_articles
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site

SQL_STRING = r"'((?:[^'\\]|\\.)*)'"


@pytest.mark.parametrize(
    ("pattern", "lang", "stride"),
    [("enwiki-sample/*stream1.xml*", "en", 20), ("enwiki-2021*", "en", 1), ("frwiki*", "fr", 6)],
)
def test_agrees_with_mwparserfromhell(pattern, lang, stride):
    [dump] = DUMPS.glob(pattern)
    for kind, counts in agreement(list(read_articles(dump))[::stride], Site(lang)).items():
        assert counts["both"] > 100, kind
        assert counts["scanner"] + counts["oracle"] <= 0.002 * counts["both"], kind


def main_namespace_rows(table):
    """The page id and title that start each row."""
    [dump] = (LTGWIKI.parent / "sql-titles").glob(f"*-{table}.sql.gz")
    sql = gzip.decompress(dump.read_bytes()).decode()
    for page_id, title in re.findall(rf"\((\d+),0,{SQL_STRING},", sql):
        yield page_id, re.sub(r"\\(.)", r"\1", title).replace("_", " ")


def test_agrees_with_mediawiki():
    titles = dict(main_namespace_rows("page"))
    expected = {(titles.get(page_id), target) for page_id, target in main_namespace_rows("pagelinks")}
    articles = list(read_articles(LTGWIKI))
    scanned = Scanner(Site("ltg")).scan(*as_batch(articles)).to_pylist()
    rows = dict(zip(dict(articles), scanned, strict=True))
    found = {
        (title, link["target"])
        for title, row in rows.items()
        for link in row["links"]
        if link["target"] != title
    }
    # A template may add links, or ignore an argument; without one there is nothing that we cannot see.
    plain = {title for title, row in rows.items() if not row["templates"]}
    assert len(plain) > 20
    assert {link for link in expected - found if link[0] in plain and link[0] != link[1]} == set()
    assert len(found - expected) <= 0.001 * len(found)

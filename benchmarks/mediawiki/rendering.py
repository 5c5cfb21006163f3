"""Loads a whole wiki, and compares its text, its categories and its time with MediaWiki's rendering.

python -m benchmarks.mediawiki.rendering DUMP... [--sample 200] [--misses]
"""

import argparse
import gzip
import json
import re
import tempfile
from pathlib import Path
from random import Random

from lxml import html

import kg
from benchmarks.mediawiki.oracle import mediawiki
from benchmarks.timing import DATA, KG, print_table, run
from kg.loaders.compression import unpack
from kg.schema.graph import ARTICLE
from kg.stores.tables import connect

LATGALIAN = DATA / "dumps" / "ltgwiki" / "ltgwiki-20170901-pages-articles.xml.bz2"
GREEK_WIKIVOYAGE = DATA / "dumps" / "elwikivoyage-pages-articles.xml.bz2"

_ENGLISH_BYTES = 100e9
_FEWEST_WORDS = 5
_WORD = re.compile(r"\w+")
_CLASSES_APART = [
    "reference",
    "references",
    "thumb",
    "gallery",
    "toc",
    "noprint",
    "navbox",
    "hatnote",
    "metadata",
    "error",
    "autonumber",
]
# The last is what the oracle shows for an image, having none.
_APART = " | ".join(
    [
        "//table | //style | //pre | //*[contains(translate(@style, ' ', ''), 'display:none')]",
        *(f"//*[contains(concat(' ', @class, ' '), ' {name} ')]" for name in _CLASSES_APART),
        "//a[contains(@href, 'wpDestFile')]",
    ]
)


def paragraphs_of(rendered):
    """Those of some HTML, and its list items, outside tables and boxes."""
    page = html.fragment_fromstring(rendered, create_parent="div")
    for element in page.xpath(_APART):
        element.drop_tree()
    for element in page.iter("br", "li", "dd", "div"):
        element.text = f" {element.text or ''}"
    return [element.text_content() for element in page.iter("p", "li", "dd")]


def articles_of(wiki):
    """The text and the categories of each, by title."""
    with connect(wiki.knowledge_base.generation) as tables:
        query = (
            f"SELECT title, text, categories FROM ({tables.with_documents(ARTICLE, ['text', 'categories'])})"
        )
        return {
            title: (text, set(categories)) for title, text, categories in tables.execute(query).fetchall()
        }


def score(articles, renderings, report_miss=lambda title, missed: None):
    """A paragraph is whole if its words stand in the text in their order, with no others between them."""
    paragraphs = whole = theirs = ours = shared = 0
    for page in renderings:
        text, categories = articles.get(page["title"], ("", set()))
        words = " ".join(_WORD.findall(text))
        for paragraph in page["paragraphs"]:
            if len(wanted := _WORD.findall(paragraph)) >= _FEWEST_WORDS:
                paragraphs += 1
                whole += (is_whole := " ".join(wanted) in words)
                if not is_whole:
                    report_miss(page["title"], paragraph)
        for category in categories ^ set(page["categories"]):
            report_miss(page["title"], f"[[{category}]]")
        theirs, ours = theirs + len(page["categories"]), ours + len(categories)
        shared += len(categories.intersection(page["categories"]))
    return {
        "paragraphs": paragraphs,
        "whole": whole / paragraphs,
        "categories": theirs,
        "found": shared / theirs,
        "right": shared / ours,
    }


def render(dump, wiki, titles):
    """As rows of the stored oracle, with the seconds that each took."""
    with mediawiki(wiki.knowledge_base.manifest.site(None)) as oracle:
        oracle.save_dump(dump)
        for title in titles:
            page = oracle.render(title)
            yield vars(page) | {"title": title, "paragraphs": paragraphs_of(page.html)}


def latgalian_renderings():
    with gzip.open(DATA / "oracles" / "ltgwiki-rendered.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def scores():
    """For the page on accuracy."""
    rows = []
    for name, dump, renderings in (
        ("Latgalian", LATGALIAN, latgalian_renderings()),
        ("Greek Wikivoyage", GREEK_WIKIVOYAGE, None),
    ):
        for expand in (False, True):
            with (
                tempfile.TemporaryDirectory() as kb,
                kg.load(dump, kb=kb, stores=False, expand=expand) as wiki,
            ):
                articles = articles_of(wiki)
                renderings = renderings or list(render(dump, wiki, articles))
            rows.append({"wiki": name, "expanded": "yes" if expand else "no", **score(articles, renderings)})
    return rows


def _unpacked_size(dump):
    with unpack(dump) as stream:
        return sum(map(len, iter(lambda: stream.read(1 << 20), b"")))


def _compare(dump, options):
    with tempfile.TemporaryDirectory() as scratch:
        plain, full = (
            run(KG, "load", dump, "--kb", Path(scratch, flag), "--no-stores", flag)
            for flag in ("--no-expand", "--expand")
        )
        with kg.open(Path(scratch, "--expand")) as wiki:
            articles = articles_of(wiki)
            titles = Random(0).sample(sorted(articles), min(options.sample or len(articles), len(articles)))
            renderings = list(render(dump, wiki, titles))
    theirs = sum(page["seconds"] for page in renderings) * len(articles) / len(titles)
    found = score(articles, renderings, print) if options.misses else score(articles, renderings)
    expansion = full.cpu_seconds - plain.cpu_seconds
    return {
        "dump": dump.name,
        **{name: f"{found[name]:.3f}" for name in ("whole", "found", "right")},
        "MediaWiki, CPU s": f"{theirs:.1f}",
        "load, s": f"{full.seconds:.1f}",
        "expansion, CPU s": f"{expansion:.1f}",
        "for 100 GB, CPU h": f"{expansion * _ENGLISH_BYTES / _unpacked_size(dump) / 3600:.0f}",
        "load is faster by": f"{theirs / full.seconds:.0f}",
        "expansion is faster by": f"{theirs / expansion:.0f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="*", type=Path, default=[LATGALIAN, GREEK_WIKIVOYAGE])
    parser.add_argument("--sample", type=int, help="Render only this many articles, and project the time.")
    parser.add_argument("--misses", action="store_true", help="List what differs.")
    options = parser.parse_args()
    rows = [_compare(dump, options) for dump in options.dumps]
    print_table(list(rows[0]), [row.values() for row in rows])


if __name__ == "__main__":
    main()

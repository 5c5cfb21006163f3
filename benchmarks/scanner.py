"""The wikitext scanner's speed, and its agreement with mwparserfromhell, on the reference corpus.

Times are processor time.
Comparing every page takes several minutes; `python -m benchmarks.scanner 10` compares every tenth.
"""

import html
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from urllib.parse import unquote

import indexed_bzip2
import mwparserfromhell
import pyarrow as pa
from lxml import etree

from benchmarks.timing import REFERENCE_CORPUS, median, print_table, run
from kg.loaders.wikitext import prefixes
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Namespace, Site

PAGES_IN_A_BATCH = 400
KINDS = ("links", "categories", "templates")
_OTHER_WIKIS = {*prefixes.language_codes(), *prefixes.interwiki_prefixes(Site("en"))}
_TEMPLATE_START = re.compile(r"\{\{(?![{!#])")
_MAGIC_WORD = re.compile(
    r"[!=]|[A-Z]{8,}|(#.*|[A-Z]{8,}|(?i:defaultsort|formatnum|lc|uc|fullurl)):.*", re.DOTALL
)


def read_articles(dump):
    """The title and wikitext of each article that is no redirect."""
    with indexed_bzip2.open(str(dump)) as stream:
        for _, page in etree.iterparse(stream, tag="{*}page"):
            if page.findtext("{*}ns") == "0" and page.find("{*}redirect") is None:
                yield page.findtext("{*}title"), page.findtext("{*}revision/{*}text")
            page.clear()


def as_batch(articles):
    titles, wikitext = zip(*articles, strict=True)
    return pa.array(titles), pa.array(wikitext), pa.array([False] * len(titles))


def oracle(wikitext, scanner):
    """What mwparserfromhell finds. It knows no namespaces, so those are the scanner's."""
    links, categories, templates = [], set(), set()
    code = mwparserfromhell.parse(wikitext, skip_style_tags=True)
    # It leaves a gallery's content as text.
    galleries = code.filter_tags(matches=lambda tag: tag.tag.lower() in ("gallery", "imagemap"))
    for part in [code, *(mwparserfromhell.parse(str(tag.contents)) for tag in galleries)]:
        for link in part.filter_wikilinks():
            title = html.unescape(unquote(_without_comments(link.title).partition("{{!}}")[0])).partition(
                "#"
            )[0]
            namespace, name = scanner.split_title(title.removeprefix(":"))
            prefix, colon, _ = name.partition(":")
            if not name or "{" in name:
                continue
            if namespace == Namespace.CATEGORY and not title.startswith(":"):
                categories.add(name)
            elif namespace == Namespace.MAIN and not (colon and prefix.strip().lower() in _OTHER_WIKIS):
                links.append(name)
        for template in part.filter_templates():
            title = re.sub("(?i)^(subst:)+", "", _without_comments(template.name))
            namespace, name = scanner.split_title(title)
            is_template = namespace in (Namespace.MAIN, Namespace.TEMPLATE) and not title.startswith(":")
            if is_template and "{" not in title and not _MAGIC_WORD.fullmatch(title):
                templates.add(name)
    return links, categories, templates


def _without_comments(code):
    return re.sub("(?s)<!--.*?-->", "", str(code)).strip()


def agreement(articles, site):
    """For each kind, how many were found by `both`, by the `scanner` alone and by the `oracle` alone."""
    scanner = Scanner(site)
    counts = {kind: Counter() for kind in KINDS}
    rows = scanner.scan(*as_batch(articles)).select(KINDS)
    # The oracle sees only the links that are written out, and a template of no known name makes none.
    renamed = [(title, _TEMPLATE_START.sub("{{x ", wikitext)) for title, wikitext in articles]
    written = scanner.scan(*as_batch(renamed))["links"]
    for index, (_, wikitext) in enumerate(articles):
        [row] = rows.slice(index, 1).to_pylist()
        row["links"] = [link["target"] for link in written[index].as_py()]
        for kind, expected in zip(KINDS, oracle(wikitext, scanner), strict=True):
            ours, theirs = Counter(row[kind]), Counter(expected)
            counts[kind].update(
                both=(ours & theirs).total(), scanner=(ours - theirs).total(), oracle=(theirs - ours).total()
            )
    return counts


def scan_seconds(scanner, batches):
    started = time.thread_time()
    for batch in batches:
        scanner.scan(*batch)
    return time.thread_time() - started


def start_up_seconds():
    """What loading the scanner adds to a process that has numpy and pyarrow: at the first run, and later."""
    imports = "import numpy, pyarrow, kg.schema.site as site"
    start = f"""
{imports}, kg.loaders.wikitext.scanner as w
w.Scanner(site.Site("en")).scan(*map(pyarrow.array, (["Title"], ["Text"], [False])))
"""
    with tempfile.TemporaryDirectory() as cache:
        bare = median(lambda: run(sys.executable, "-c", imports)).cpu_seconds
        first = run(sys.executable, "-c", start, env={"NUMBA_CACHE_DIR": cache})
        later = median(lambda: run(sys.executable, "-c", start, env={"NUMBA_CACHE_DIR": cache}))
    return first.cpu_seconds - bare, later.cpu_seconds - bare


def main(stride=1):
    articles = [
        article for dump in sorted(REFERENCE_CORPUS.glob("*stream?.xml*")) for article in read_articles(dump)
    ]
    batches = [
        as_batch(articles[at : at + PAGES_IN_A_BATCH]) for at in range(0, len(articles), PAGES_IN_A_BATCH)
    ]
    megabytes = sum(wikitext.nbytes for _, wikitext, _ in batches) / 1e6
    Scanner(Site("en")).scan(*batches[0])
    scanner = Scanner(Site("en"))
    seconds = statistics.median(scan_seconds(scanner, batches) for _ in range(5))
    first, later = start_up_seconds()
    print(f"{len(articles):,} articles, {megabytes:.0f} MB: {megabytes / seconds:.0f} MB/s on one core")
    print(f"Start-up: {first:.1f} s at the first run, then {later:.2f} s", flush=True)
    started = time.perf_counter()
    counts = agreement(articles[::stride], Site("en"))
    print(f"Compared {len(articles[::stride]):,} articles in {time.perf_counter() - started:.0f} s\n")
    rows = [[kind, *(f"{counts[kind][side]:,}" for side in ("both", "scanner", "oracle"))] for kind in KINDS]
    print_table(["", "Both", "Scanner only", "mwparserfromhell only"], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

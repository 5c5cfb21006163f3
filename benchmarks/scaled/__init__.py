"""Grows the reference corpus to any multiple of its size, the same for the same seed.

As in English, an article has about 1.7 redirects, and 400 copies have over 2 million category pages.
"""

import re
from collections import Counter

import numpy as np

from benchmarks.scaled import respelling, templates
from benchmarks.timing import REFERENCE_CORPUS
from kg.loaders.compression import unpack

_PAGE = re.compile(rb"<title>([^<]*)</title>\s*<ns>(\d+)</ns>.*?<text[^>]*>([^<]*)</text>", re.DOTALL)
_CATEGORY = re.compile(rb"\[\[(Category:[^\]|\n]+)")
_ROOT = b"Category:Main topic classifications"
_PAGES_IN_A_COPY = 1_000_000
_FIRST_TEMPLATE = _PAGES_IN_A_COPY // 2
_MOST_REDIRECTS = 200
_DOUBLE_REDIRECT_SHARE, _CYCLE_SHARE = 0.02, 0.01


class Corpus:
    """A copy links only to itself and to earlier ones, so a smaller corpus is the start of a larger one."""

    def __init__(self, seed=0):
        self._seed = seed
        self._words, self._targets = np.zeros((2, respelling.SLOTS), np.int32)
        self._pages = []
        for dump in sorted(REFERENCE_CORPUS.glob("*.xml*")):
            with unpack(dump) as stream:
                xml = stream.read()
            respelling.count(np.frombuffer(xml, np.uint8), self._words, self._targets)
            self._header = xml[: xml.index(b"<page>")]
            self._pages += _PAGE.findall(xml)
        uses = Counter(name.strip() for _, _, text in self._pages for name in _CATEGORY.findall(text))
        described = {title for title, _, _ in self._pages}
        self._categories = [name for name, many in uses.most_common() if many > 1 and name not in described]

    def write(self, folder, copies):
        """The dumps of this many copies and of their templates. Those that are there already are kept."""
        folder.mkdir(parents=True, exist_ok=True)
        spellings = respelling.spellings(self._seed, copies)
        for copy, path in enumerate(dumps(folder, copies)):
            random = np.random.default_rng([self._seed, copy])
            self._write_dump(path, self._pages_of(copy, spellings, random), copy * _PAGES_IN_A_COPY + 1)
        defined = templates.definitions(self._pages, np.random.default_rng(self._seed))
        self._write_dump(dump_of_templates(folder), defined, _FIRST_TEMPLATE)

    def _write_dump(self, path, pages, first_id):
        if path.exists():
            return
        draft = path.with_suffix(".part")
        with draft.open("wb") as file:
            file.write(self._header)
            file.writelines(_page_xml(number, *page) for number, page in enumerate(pages, first_id))
            file.write(b"</mediawiki>\n")
        draft.rename(path)

    def _pages_of(self, copy, spellings, random):
        for original, namespace, wikitext in self._pages:
            title, text = (
                self._title(original, spellings[copy, 0]),
                np.frombuffer(bytearray(wikitext), np.uint8),
            )
            respelling.respell_text(text, copy, spellings, self._words, self._targets, random)
            yield title, namespace, text.tobytes()
            if namespace == b"0":
                yield from _redirects(title, self._title(original, spellings[copy, 1]), random)
        yield from self._category_pages(copy, spellings, random)

    def _category_pages(self, copy, spellings, random):
        """A category goes under larger ones, of its own copy or an earlier one, but a few go under any."""
        for rank, name in enumerate(self._categories):
            parents = []
            for _ in range(random.integers(1, 4)):
                reach = len(self._categories) if random.random() < _CYCLE_SHARE else rank
                parent = self._categories[int(reach * random.random() ** 2)]
                home = copy if random.random() < 0.8 else random.integers(copy + 1)
                parents.append(self._title(parent, spellings[home, 0]) if rank else _ROOT)
            yield self._title(name, spellings[copy, 0]), b"14", b"".join(b"[[%s]]" % each for each in parents)

    def _title(self, original, spelling):
        title = np.frombuffer(bytearray(original), np.uint8)
        respelling.respell_title(title, 0, len(title), spelling, self._words)
        return title.tobytes()


def dumps(folder, copies):
    return [folder / f"enwiki-scaled{copy:03}.xml" for copy in range(copies)]


def dump_of_templates(folder):
    return folder / "enwiki-templates.xml"


def _redirects(title, alias, random):
    """Most articles have one, and a few have very many."""
    if alias == title:
        return
    yield alias, b"0", b"#REDIRECT [[%s]]" % title
    for number in range(1, min(random.zipf(2.6), _MOST_REDIRECTS)):
        target = alias if random.random() < _DOUBLE_REDIRECT_SHARE else title
        yield b"%s (%d)" % (alias, number), b"0", b"#REDIRECT [[%s]]" % target


def _page_xml(number, title, namespace, text):
    return (
        b"<page>\n<title>%s</title>\n<ns>%s</ns>\n<id>%d</id>\n<revision>\n<id>%d</id>\n"
        b"<timestamp>2026-01-01T00:00:00Z</timestamp>\n<text>%s</text>\n</revision>\n</page>\n"
    ) % (title, namespace, number, number, text)

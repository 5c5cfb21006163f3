"""How often search puts first the paragraph that an XQuAD question was asked about."""

import json
import tarfile
import tempfile
from pathlib import Path
from statistics import mean
from xml.sax.saxutils import escape

import kg
from benchmarks.timing import DATA, table_lines

LANGUAGES = ("ar", "de", "el", "en", "es", "hi", "ro", "ru", "th", "tr", "vi", "zh")
ENGLISH_MODEL = "Xenova/all-MiniLM-L6-v2"


def read_paragraphs(lang):
    with tarfile.open(DATA / "gold" / "xquad.tar.xz") as archive:
        return [json.loads(line) for line in archive.extractfile(f"xquad/{lang}.jsonl")]


def share_first(lang, *searches):
    """A share for each set of options. A page's title is its number, so that it gives nothing away."""
    paragraphs = {f"P{number}": each for number, each in enumerate(read_paragraphs(lang), 1)}
    pages = "".join(
        f"<page><title>{title}</title><ns>0</ns><id>{title[1:]}</id>"
        f"<revision><id>1</id><text>{escape(each['text'])}</text></revision></page>"
        for title, each in paragraphs.items()
    )
    asked = [(question, title) for title, each in paragraphs.items() for question in each["questions"]]
    with tempfile.TemporaryDirectory() as scratch:
        dump = Path(scratch, "paragraphs.xml")
        dump.write_text(f'<mediawiki version="0.11" xml:lang="{lang}">{pages}</mediawiki>', "utf-8")
        with kg.load(dump, kb=Path(scratch, "kb"), stores=False) as wiki:
            return [
                mean(
                    wiki.search(question, limit=1, **options)["title"] == [title] for question, title in asked
                )
                for options in searches
            ]


def scores():
    columns = {"articles": {}, "passages": {"passages": True}}
    rows = {lang: share_first(lang, *columns.values()) for lang in LANGUAGES}
    rows["mean"] = [mean(column) for column in zip(*rows.values(), strict=True)]
    with_model = [options | {"model": ENGLISH_MODEL} for options in columns.values()]
    rows["en, with all-MiniLM-L6-v2"] = share_first("en", *with_model)
    return [{"language": name, **dict(zip(columns, row, strict=True))} for name, row in rows.items()]


if __name__ == "__main__":
    found = scores()
    print(*table_lines(list(found[0]), [list(row.values()) for row in found]), sep="\n")

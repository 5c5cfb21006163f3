"""What holds of the scanner's output for any input."""

import random
import re
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pytest

from kg.loaders.wikitext.dialect import read_data
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site
from kg.schema.titles import DIRECTION_MARKS, SPACES, normalize
from kg.schema.wikitext import SCANNED

TAGS = [
    "ref",
    "nowiki",
    "poem",
    "math",
    "table",
    "h2",
    "br",
    "li",
    "b",
    "sup",
    "sub",
    "tr",
    "td",
    "th",
    "tabber",
]
PIECES = [
    *"[]{}|=<>&#;:*!'-_%/ \n\t\r\0(),.（），。éßi河𝄞\u0301\u00a0\u200e\ufffd",
    *[
        "[[",
        "]]",
        "{{",
        "}}",
        "{{{",
        "}}}",
        "\n{|",
        "\n|}",
        "\n|-",
        "\n==",
        "==\n",
        "\n*",
        "\n\n",
        "''",
        "'''",
    ]
    * 3,
    *["[[a]]", "[[é|", "{{x}}", "word", " word ", "1950", "-{", "}-", "<!--", "-->", "__TOC__", "#REDIRECT"]
    * 2,
    *[
        "[[File:",
        "[[Category:",
        "[[fr:",
        "[[en:",
        "[http://a ",
        "&amp;",
        "&#10;",
        "&#x",
        "%C3",
        "%A9",
        "{{!}}",
    ],
    *[
        "{{Infobox|k=",
        "{{nowrap|",
        "{{convert|",
        "{{ubl|",
        "{{nihongo|",
        "{{quote|",
        "{{dob|",
        "{{PAGENAME}}",
    ],
    *["\n|", "\n!", "||", "!!", "\n|+", "colspan=3|", "rowspan=2|", "<b style=display:none>", "http://a.b/"],
    *["{{flag|", "{{NOR}}", "{{coord|1|", "{{frac|", "{{sup|", "{{URL|", "{{cite|title=", "{{IPA|", "{{x|k="],
    *[f"<{slash}{name}>" for slash in ("", "/") for name in TAGS],
]
HOSTILE_BYTES = 2_000_000


def scan(pages, site):
    count = len(pages)
    batch = Scanner(site).scan(pa.array(["Orm"] * count), pa.array(pages), pa.array([False] * count))
    batch.validate(full=True)
    return batch


def random_pages(seed, count):
    chance = random.Random(seed)
    vocabularies = (chance.sample(PIECES, chance.choice([6, 20, len(PIECES)])) for _ in range(count))
    return ["".join(chance.choices(pieces, k=chance.randrange(80))) for pieces in vocabularies]


def check(page, site):
    text = page["text"]
    fields = [field for box in (*page["infoboxes"], *page["transclusions"]) for field in box["fields"]]
    values = [field["value"] for field in fields]
    for field in fields:
        assert all(0 <= span["start"] < span["end"] <= len(field["value"]) for span in field["anchors"])
    for table in page["tables"]:
        assert len({len(row) for row in (table["header"], *table["rows"]) if row}) <= 1
        assert table["start"] <= len(text)
    assert all(each["section"] <= len(page["sections"]) for each in (*page["tables"], *page["references"]))
    cells = [cell for table in page["tables"] for row in table["rows"] for cell in row]
    for written in (text, page["abstract"], *values, *cells):
        assert not re.search(r"\A[ \n]|[ \n]{2}|[ \n]\Z|[\0-\t\v-\x1f]", written)
    assert all(values)
    for link in page["links"]:
        assert link["target"] == normalize(link["target"], site) != ""
        assert link["start"] is None or text[link["start"] : link["end"]] == link["anchor"] != ""
    starts = [section["start"] for section in page["sections"]]
    assert starts == sorted(starts)
    assert all(start in (0, len(text)) or text[start - 1] == "\n" for start in starts)
    lead = text[: starts[0]] if starts else text
    assert all(paragraph in lead for paragraph in page["abstract"].split("\n"))
    assert all(len(set(page[names])) == len(page[names]) for names in ("categories", "templates"))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_any_markup_gives_a_sound_row(lang):
    pages = random_pages(lang, 10_000)
    for wikitext, page in zip(pages, scan(pages, Site(lang)).to_pylist(), strict=True):
        try:
            check(page, Site(lang))
        except AssertionError as error:
            raise AssertionError(repr(wikitext)) from error


def test_a_row_depends_on_its_page_alone():
    pages = pa.array(random_pages(1, 2000))
    titles, flags = pa.array(map(str, range(2000))), pa.array([index % 7 == 0 for index in range(2000)])
    scanner = Scanner(Site("en"))

    def scan_slice(start):
        return scanner.scan(*(column[start : start + 25] for column in (titles, pages, flags)))

    with ThreadPoolExecutor(4) as threads:
        parts = pa.Table.from_batches(threads.map(scan_slice, range(0, 2025, 25)), SCANNED)
    assert parts.equals(pa.Table.from_batches([scanner.scan(titles, pages, flags)]))


@pytest.mark.parametrize("site", [Site("en"), Site("tr"), Site("en", case_sensitive=True)])
def test_targets_are_spelt_as_titles_are(site):
    chance = random.Random(2)
    characters = [
        chr(point) for point in range(0xA0, sys.maxunicode) if unicodedata.category(chr(point))[0] != "C"
    ]
    changing = [
        c for c in characters if c.title() != c or unicodedata.decomposition(c) or unicodedata.combining(c)
    ]
    groups = [
        SPACES + DIRECTION_MARKS,
        "aeijoAI1-",
        changing,
        [c for c in changing if unicodedata.combining(c)],
        "\u0301\u0307\u0308\u030c\u0323\u0345\u0bc6\u0bbe\u1100\u1161\u11a8가각",
    ]
    titles = changing + [unicodedata.normalize("NFD", letter) for letter in changing]
    titles += ["".join(chance.choice(chance.choice(groups)) for _ in range(5)) for _ in range(20_000)]
    titles = [title for title in titles if not re.search("[<>]", title)]
    found = scan([f"[[{title}]]" for title in titles], site)["links"].to_pylist()
    targets = {
        title: "".join(link["target"] for link in links) for title, links in zip(titles, found, strict=True)
    }
    assert {title: target for title, target in targets.items() if target != normalize(title, site)} == {}


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        *[(piece, "") for piece in ("{", "[", "<", "'", "=", "_", "&", "|", ":", "\n", "(", "-{", "&#", "%")],
        *[
            (piece, "")
            for piece in ("<ref>", "<ref ", "<b ", "<!--", "</ref", "<h2>", "\n=", "[http://a ", "'''a ")
        ],
        *[(piece, "") for piece in ("<poem><ref><poem></ref>", "[[a]]", "{{x}},", "[[en:", "\n!", "\n==a==")],
        ("{", "}"),
        ("[[", "]]"),
        ("[[a|", "]]"),
        ("[[File:a|", "]]"),
        ("[[a|{{nowrap|b", "}}]]"),
        ("{{nowrap|a", "}}"),
        ("{{nihongo|a|b|", "}}"),
        ("{{{a|b", "}}}"),
        ("{{Infobox|a=[[b]] ", "}}"),
        ("{{Infobox|a={{ubl|b|", "}}}}"),
        ("{{x|[[a]]", "}}"),
        ("{{flag|a|name=b", "}}"),
        ("{{Infobox|a=http://b ", "}}"),
        ("{{cite web|title=a", "}}"),
        ("{{coord|1|", "}}"),
        ("<table><td colspan=999999999 rowspan=999999999>a<td>", "</table>"),
        ("<ref>http://a b</ref>", ""),
        ("{{URL|a", "}}"),
        ("{{IPA|a}}", ""),
        ("<sup>1", "</sup>"),
        ("<span style=display:none>", ""),
        ("\n{|\n|a", "\n|}"),
        ("<table><td>a", "</table>"),
        ("({{x}}", ")"),
        ("\n{|", "\n|}"),
        ("<table>", "</table>"),
        ("[[a" + "\u0301\u0323" * 250 + "]]", ""),
    ],
    ids=lambda markup: ascii(markup[:24]),
)
def test_hostile_markup_gives_output_in_proportion(opening, closing):
    """Quadratic work on pages of this size would not end."""
    depth = HOSTILE_BYTES // len((opening + closing).encode())
    nest = opening * depth + closing * depth
    batch = scan([nest, opening * depth, f"{{{{Infobox|a={nest}}}}}", "[[Sound]]"], Site("zh"))
    assert batch.nbytes < 20 * HOSTILE_BYTES
    assert batch["text"][-1].as_py() == "Sound"


@pytest.mark.parametrize(
    "rows",
    [
        "|a" + "||b" * 200_000 + "\n|-\n|c" * 200_000,
        "|colspan=999999999|" + "a" * 500_000 + "\n|-\n|b" + "||b" * 200_000,
        "!rowspan=999999999|" + "a" * 500_000 + "\n|-\n|b" * 200_000,
        "|rowspan=999999999 colspan=999999999|a\n|-\n" * 50_000,
    ],
    ids=["ragged", "wide", "tall", "stairs"],
)
def test_spans_give_output_in_proportion(rows):
    batch = scan([f"{{|\n{rows}\n|}}"], Site("en"))
    assert len(batch["tables"][0]) == 1
    assert batch.nbytes < 40 * len(rows)


def test_output_may_be_far_longer_than_input():
    title = "Long title" * 25
    page = "{{PAGENAME}}[[{{PAGENAME}}]]\n\n" * 2000
    [row] = Scanner(Site("en")).scan(pa.array([title]), pa.array([page]), pa.array([False])).to_pylist()
    assert row["text"] == "\n".join([title * 2] * 2000)
    assert [link["target"] for link in row["links"]] == [title] * 2000


def test_no_pattern_writes_an_argument_twice():
    """Nested, such a template would double its output at each level."""
    for rule in read_data("templates.toml")["rules"]:
        for pattern in (*rule.get("text", []), *rule.get("value", []), *rule.get("alone", [])):
            written = re.findall(r"\{([\w -]+)[^?\w -]", pattern)
            assert len(set(written)) == len(written), pattern

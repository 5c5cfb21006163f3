"""However XML is spelled or broken, the reader sees in it what lxml does."""

import random

import pytest
from lxml import etree

from kg.loaders.xml.header import parse
from kg.loaders.xml.pages import read_pages

PLAIN = [*"a é河𝄞\n\t>'\"];#", "]] ", "eight or more", "&lt;", "&gt;", "&amp;", "&quot;", "&#13;", "&#xE9;"]
UNUSUAL = ["\r\n", "\r", "&apos;", "&#x10FFFF;", "&#0000065;", "<![CDATA[<&]]>", "<!-- <a> -->", "<?a b?>"]
BREAKING = [b"", b"<", b">", b"&", b'"', b"/", b"]]>", b"\0", b"\x0b", b"\xff", b"&#1;", b"&#xD800;", b"&a;"]
STARTS = ["", '<?xml version="1.0"?>\n', "\ufeff", "<?xml version='1.0' encoding='UTF-8'?>", "<!-- a -->"]
NAMESPACES = [("", ""), ("", ' xmlns=""'), ("", ' xmlns="urn:b"'), ("m:", ' xmlns:m="urn:a"')]


def random_dump(chance):
    oddness = chance.choice([0, 0.02, 0.3])

    def either(usual, others):
        return chance.choice(others) if chance.random() < oddness else usual

    def text():
        return "".join(either(chance.choice(PLAIN), UNUSUAL) for _ in range(chance.randrange(12)))

    def page():
        prefix, declaration = either(NAMESPACES[0], NAMESPACES)

        def element(name, content, attributes=""):
            name, space = prefix + name, either("", [" ", "\n"])
            return f"<{name}{attributes}{space}" + (f">{content}</{name}{space}>" if content else "/>")

        def revision(year):
            attributes = "".join(chance.sample([' bytes="7"', ' xml:space="preserve"'], 2))
            foreign = either("", ['<text xmlns="urn:c">No</text>', '<c:text xmlns:c="urn:c">No</c:text>'])
            written = element("text", text(), attributes)
            return element("revision", element("timestamp", str(year)) + written + foreign)

        target = either(' title="R&amp;D é"', [" title='\"a\"'", ' title = "a\tb&#10;"'])
        years = chance.sample(range(2001, 2030), chance.randrange(4))
        parts = [element("title", text()), *map(revision, years), element("redirect", "", target)]
        return element("page", "\n".join(chance.sample(parts, chance.randint(1, len(parts)))), declaration)

    pages = "".join(page() for _ in range(chance.randrange(4)))
    return f'{either("", STARTS)}<mediawiki xmlns="urn:a">{pages}</mediawiki>\n'.encode()


def by_lxml(xml):
    def children(parent, name):
        return parent.findall(etree.QName(etree.QName(parent).namespace, name).text)

    def text(parent, name):
        return "".join(piece for child in children(parent, name)[-1:] for piece in child.itertext())

    for page in parse(xml).iterchildren("{*}page"):
        revisions = [(text(each, "timestamp"), text(each, "text")) for each in children(page, "revision")]
        newest = max(reversed(revisions), key=lambda each: each[0], default=None)
        targets = [each.get("title", "") for each in children(page, "redirect")]
        yield text(page, "title"), "".join(targets), newest


def by_us(xml):
    for page in read_pages(xml):
        newest = page.revision and (page.revision.timestamp, page.revision.wikitext.decode())
        yield page.title, page.redirect_title, newest


def outcome(read, xml):
    try:
        return list(read(xml))
    except etree.XMLSyntaxError as error:
        return error.msg


@pytest.mark.parametrize("seed", range(3))
def test_any_spelling_gives_the_same_pages(seed):
    chance = random.Random(seed)
    for xml in (random_dump(chance) for _ in range(200)):
        assert outcome(by_us, xml) == outcome(by_lxml, xml), xml


@pytest.mark.parametrize("seed", range(3))
def test_any_damage_gives_the_same_fault(seed):
    chance = random.Random(seed)
    for xml in (random_dump(chance) for _ in range(200)):
        at = chance.randrange(xml.index(b'"urn:a">') + len('"urn:a">'), len(xml))
        damaged = xml[:at] + chance.choice(BREAKING) + xml[at + chance.choice([0, 1, 5, len(xml)]) :]
        assert outcome(by_us, damaged) == outcome(by_lxml, damaged), damaged

"""Runs each parser on some bytes. It may refuse them with a `KgError`, and else its result must be sound."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from unittest.mock import patch

import pyarrow as pa
import pyoxigraph

from benchmarks.fuzz import samples
from benchmarks.mediawiki.imitation import Imitation
from kg import KgError, Rows
from kg.algorithms.tagging import conll
from kg.loaders.compression import unpack
from kg.loaders.expansion.context import ExpandedPage
from kg.loaders.expansion.limits import ExpansionError
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.lua.sandbox import Sandbox
from kg.loaders.expansion.rewriting import Rewriter
from kg.loaders.inputs import find_inputs
from kg.loaders.wikitext.scanner import Scanner
from kg.queries.cypher.mistakes import pointing_into
from kg.queries.cypher.sql.statements import translate
from kg.queries.cypher.sql.types import ANY
from kg.queries.cypher.syntax.parsing import parse
from kg.queries.sparql import run_sparql, variables_in
from kg.rows.reading import read_list, read_table
from kg.schema.site import Site
from kg.stores.graph_layout import ElementKind, Kinds, Layout
from kg.stores.rdf.engine import RdfEngine
from kg.stores.rdf.loaded_triples import PAGE_LINKS, SET_ASIDE, TRIPLES
from kg.values import PAGE, TEXT, FieldText, value_reader
from kg.values.value import DATES


@cache
def _scanner(lang):
    return Scanner(Site(lang))


def wikitext(content, path):
    """The same page stands first, between others and last, and must give one row wherever it stands."""
    page = content.decode(errors="replace")
    pages = pa.array([page, "]]}}</ref>-->", page, "[[{{<ref><!--", page])
    rows = _scanner("zh" if len(content) % 4 == 0 else "en").scan(
        pa.array(["A/b"] * len(pages)), pages, pa.array([len(content) % 7 == 0] * len(pages))
    )
    rows.validate(full=True)
    assert rows[:1] == rows[2:3] == rows[4:], "a row depends on its neighbours"
    [row] = rows[:1].to_pylist()
    for link in row["links"]:
        assert link["start"] is None or row["text"][link["start"] : link["end"]] == link["anchor"]
    for table in row["tables"]:
        assert len({len(cells) for cells in (table["header"], *table["rows"]) if cells}) <= 1, "ragged rows"


def templates(content, path):
    """The text is a template and a page at once, and what has run before must not change the page."""
    text = content.decode(errors="replace")
    wiki = Imitation(Site("en"))
    wiki.save({"Template:A": text, "Template:B": "({{{1}}};{{{k|}}})", "A": text})
    rewriter = Rewriter(Site("en"), wiki.context.now, wiki)
    first, second = (rewriter.rewrite(ExpandedPage(PageName(0, "P")), text + "{{A|a|k=b}}") for _ in range(2))
    assert first == second, "a page depends on an earlier one"


def lua(content, path):
    """A module gives the same text each time, unless it passes a limit."""
    wiki = Imitation(Site("en"))
    wiki.context.sandbox = Sandbox(wiki.context, max_instructions=10_000_000, max_seconds=1)
    wiki.save(
        {
            "Module:A": content.decode(errors="replace"),
            "Module:B": "return {a = {1}}",
            "Template:A": "{{{1}}}",
        }
    )
    with suppress(ExpansionError):
        first, second = (wiki.expand("{{#invoke:A|f|é b|k=1}}") for _ in range(2))
        assert first == second, "a call depends on an earlier one"


_EXPECTED = (None, "page", "date", "dateTime", "gYear", "integer", "double", "metre", "Time", "Currency")
_DATE = r"(-?[0-9]{4}|-)(-[0-9]{2}){0,2}(T[0-9:]{8}Z)?"
_LANGUAGES = ("en", "fr", "ja", "fa", "th", "qqq")


def values(content, path):
    """Whatever is read must be spelt as its datatype demands."""
    pieces = re.split(r"\[\[|\]\]", content.decode(errors="replace"))
    field = FieldText.from_row({"value": "".join(pieces), "links": pieces[1::2]})
    reader = value_reader(_LANGUAGES[len(content) % len(_LANGUAGES)])
    found = [value for expected in _EXPECTED for value in reader.read(field, expected)]
    for value in [*found, *filter(None, reader.interval(field, "date"))]:
        if value.datatype not in (PAGE, TEXT):
            assert re.fullmatch(_DATE if value.datatype in DATES else r"-?[0-9]+(\.[0-9]+)?", value.lexical)
        if value.datatype == "date":
            date.fromisoformat(value.lexical.lstrip("-"))
    for line in field.text.split("\n"):
        reader.coordinates.point(line), reader.coordinates.angle(line), reader.in_prose(line)


def _scanned(file):
    tables = {}
    with unpack(file.path) as stream:
        for chunk in file.reader.chunks(stream):
            for name, table in file.reader.scan(chunk, "0" * 16).tables.items():
                table.validate(full=True)
                tables.setdefault(name, []).extend(table.to_pylist())
    # What is quoted of a broken statement has random labels, and ends where a block does.
    tables.pop(SET_ASIDE, None)
    # A row's number is its place in its chunk.
    return {name: sorted(str(row | {"row": 0}) for row in rows) for name, rows in tables.items()}, tables


def _dump(size_of_chunks):
    """Where a file is cut into chunks must not change what is read from it."""

    def target(content, path):
        path.write_bytes(content)
        [file] = find_inputs([path], "en")
        whole, tables = _scanned(file)
        # A cut may be refused, as inside a comment. It must not be misread.
        with patch(size_of_chunks, max(len(content) // 3, 1)), suppress(KgError):
            assert _scanned(file)[0] == whole, "the rows depend on the chunks"
        for row in [*tables.get(TRIPLES, []), *tables.get(PAGE_LINKS, [])]:
            line = " ".join(filter(None, row.values())) + " ."
            assert len([*pyoxigraph.parse(line, pyoxigraph.RdfFormat.N_QUADS, lenient=True)]) == 1

    return target


_PAGES = frozenset({"Article"})
_LAYOUT = Layout(
    Kinds({"Article": ElementKind("nodes", 1, {"title": 1})}, {"title": "STRING"}),
    Kinds({"LINKS_TO": ElementKind("links", 1, {}, _PAGES, _PAGES)}, {}),
)


class _NoTriples:
    def run(self, query):
        assert "SERVICE" not in query.upper()
        RdfEngine().results(query)
        return Rows({"p": []})


def cypher(content, path):
    statement = parse(content.decode(errors="replace"))
    with pointing_into(statement.decoded):
        translate(statement, (ANY,) * len(statement.parameters), _LAYOUT, None)


def sparql(content, path):
    query = content.decode(errors="replace")
    run_sparql(_NoTriples(), query, dict.fromkeys(variables_in(query) & {"p", "page"}, "a"))


def tagged_text(content, path):
    text = content.decode(errors="replace")
    tokens, _ = conll.read_tokens(text)
    tagged = conll.read_tagged(text, "the text")
    assert tagged.sentences == tokens
    again = conll.read_tagged("".join(tagged.lines()), "what was written")
    assert (again.sentences, again.tags) == (tagged.sentences, tagged.tags), "writing changes it"


def table(content, path):
    path.write_bytes(content)
    for read in (read_list, read_table, lambda path: read_table(path, ["a", "b"], ["score"])):
        with suppress(KgError):
            read(path)


TARGETS = {
    "wikitext": (wikitext, samples.WIKITEXT),
    "templates": (templates, samples.TEMPLATES),
    "lua": (lua, samples.LUA),
    "values": (values, samples.VALUES),
    "xml": (_dump("kg.loaders.xml.reader._CHUNK_BYTES"), samples.XML),
    "sql": (_dump("kg.loaders.sql.reader._CHUNK_BYTES"), samples.SQL),
    "rdf": (_dump("kg.loaders.rdf.lines._BLOCK_BYTES"), samples.RDF),
    "cypher": (cypher, samples.CYPHER),
    "sparql": (sparql, samples.SPARQL),
    "conll": (tagged_text, samples.CONLL),
    "tables": (table, samples.TABLES),
}

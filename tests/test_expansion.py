"""What a wiki's own templates add to its pages, and what they keep out."""

import json
from pathlib import Path

import pyarrow as pa
import pytest
from dumps import NAMESPACES

from benchmarks.mediawiki.imitation import Imitation
from kg.loaders.expansion.context import ExpandedPage
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.rewriting import Rewriter
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site

CASES = list(
    map(json.loads, Path(__file__).with_name("expansion_cases.jsonl").read_text("utf-8").splitlines())
)
PLACES = "[[Aby]] · [[Berg]] · [[Dale]] · [[Holm]] · [[Lund]] · [[Vik]]"
TEMPLATES = {
    "Template:Town": '{| class="infobox"\n| [[Mayor]] || {{{mayor}}}\n|}[[Category:Towns in {{{land}}}]]',
    "Template:Person": '<infobox><data source="kin"/></infobox>',
    "Template:Land": "[[File:{{{1}}}.svg|20px]] [[{{{1}}}|{{uc:{{{1}}}}}]] {{!}} {{{2|}}}",
    "Template:Palette": '<div role="navigation">{{{1|}}} [[Aby]]</div>[[Category:Listed]]',
    "Template:Bare palette": f"<center>{PLACES}</center>",
    "Template:Plain table": f"{{|\n| {PLACES} || {{{{{{1|}}}}}}\n|}}",
    "Template:Banner": '<table class="ambox"><tr><td>It lacks [[sources]].</td></tr></table>',
    "Template:Bare banner": "''This is a [[Wikipedia:Stub|stub]] on a [[river]].''[[Category:Stubs]]",
    "Template:Bare hatnote": ":''For the lake, see [[{{{1}}}]].''",
    "Template:Doubt": '<sup class="noprint">[[[Doubt|says who?]]]</sup>[[Category:Doubted]]',
    "Template:Convert": "{{{1}}} becomes {{{2}}}",
    "Template:Birth date": "{{#time:j F Y|{{{1}}}-{{{2}}}-{{{3}}}}} (age 74)",
    "Template:Row": "|-\n| {{{1}}} || {{{2}}}",
    "Template:Source": "{{#tag:ref|[https://example.org/{{{1}}} {{{1}}}]}}",
    "Template:Species": "''{{PAGENAME}}'' is a [[w:fr:Brochet|pike]].",
    "Template:Subject": "{{Name}}",
    "Template:Name": "'''{{PAGENAME}}'''",
    "Template:Quote": "{{#invoke:Missing|main}}",
    "Template:Foreign": "{{lang|de|{{{1}}}}}{{Missing|[[Aby]]}}",
    "Template:Meanings": "__DISAMBIG__{{#if:{{#property:P31}}||[[Category:Not on Wikidata]]}}",
    "Template:Loop": "a{{Loop}}",
    "Template:Twice": "{{Twice|{{{1}}}{{{1}}}}}",
    **{f"Template:Fork {n}": f"{{{{Fork {n + 1}|{{{{{{1}}}}}}a}}}}{{{{Fork {n + 1}}}}}" for n in range(40)},
    "Template:Fork 40": "",
    "Tam": "Lead.<section begin=fish/>It has pike.<section end=fish/> More.",
}


class Wiki:
    """Expands and scans pages as a load does, without its files."""

    def __init__(self, pages, lang="en"):
        site = Site(lang, namespaces=NAMESPACES | {828: "Module"})
        held = Imitation(site)
        held.save(pages)
        self._rewriter, self._scanner = Rewriter(site, held.context.now, held), Scanner(site)

    def read(self, wikitext, title="Orm"):
        rewritten = self._rewriter.rewrite(ExpandedPage(PageName(0, title)), wikitext)
        [row] = self._scanner.scan(
            pa.array([title]), pa.array([rewritten.wikitext]), pa.array([False])
        ).to_pylist()
        return row | {
            "targets": [link["target"] for link in row["links"]],
            "fields": {field["key"]: field["value"] for each in row["infoboxes"] for field in each["fields"]},
            "failures": rewritten.failures,
        }


@pytest.fixture(scope="module")
def read():
    return Wiki(TEMPLATES).read


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_page_reads_as_its_templates_show_it(case):
    page = Wiki(case["pages"], case["lang"]).read(case["wikitext"])
    assert all(words in page["text"] for words in case.get("text_has", [])), page["text"]
    assert not any(words in page["text"] for words in case.get("text_lacks", [])), page["text"]
    assert page["categories"] == case.get("categories", [])
    assert case.get("fields", {}).items() <= page["fields"].items()
    links = [[link["target"], link["anchor"]] for link in page["links"]]
    assert links == case.get("links", links)


def test_an_infobox_of_any_name_keeps_its_fields_and_adds_its_categories(read):
    page = read("{{Town|mayor={{Land|Norway|a=b}} Ida|land=Norway}}Orm is a town.")
    assert page["fields"] == {"mayor": "NORWAY | Ida", "land": "Norway"}
    assert (page["text"], page["targets"]) == ("Orm is a town.", ["Norway"])
    assert page["categories"] == ["Towns in Norway"]


def test_an_argument_that_is_not_shown_adds_no_category(read):
    page = read("{{Town|mayor=[[Ida{{!}}she]]|land=Vik|unused={{Doubt}}}}")
    assert (page["categories"], page["fields"]["mayor"]) == (["Towns in Vik"], "she")


def test_a_portable_infobox_makes_its_calls_infoboxes(read):
    [infobox] = read("{{Person|kin=[[Elf]]}}Tam is an elf.")["infoboxes"]
    assert (infobox["template"], infobox["fields"][0]["links"]) == ("Person", ["Elf"])


@pytest.mark.parametrize(
    ("call", "categories"),
    [
        ("{{Palette|[[Berg]]}}", ["Listed"]),
        ("{{Bare palette}}", []),
        ("{{Plain table}}", []),
        ("{{Banner\n|a=1\n|b=2\n|c=3\n|d=4\n|e=5\n}}", []),
        ("{{Bare banner}}", ["Stubs"]),
        ("{{Bare hatnote|Lake Orm}}", []),
        ("{{Doubt}}", ["Doubted"]),
    ],
)
def test_what_is_no_part_of_the_article_gives_only_categories(read, call, categories):
    page = read(f"{call}\nOrm is a river.")
    assert (page["text"], page["targets"], page["infoboxes"]) == ("Orm is a river.", [], [])
    assert page["categories"] == categories


def test_a_box_keeps_the_links_that_the_page_put_in_it(read):
    assert read("{{Plain table|[[Tam]]}}")["targets"] == ["Tam"]


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("{{convert|3|km}}", "3 becomes km"),
        ("Born {{birth date|1950|3|4}}.", "Born 4 March 1950 (age 74)."),
        ("It is {{Foreign|Ormbach}}.", "It is Ormbach."),
        ("{{#lst:Tam|fish}}", "It has pike."),
        ("<nowiki>{{Name}}</nowiki> <!-- {{Name}} -->{{subst:Name}}", "{{Name}} Orm"),
        ("{{Species}}", "Orm is a pike."),
        ("<poem>{{Name}}</poem>", "Orm"),
        ("{{#if:|[[Aby]]|In {{CURRENTYEAR}}}}", "In 2020"),
    ],
)
def test_the_text_is_what_the_wiki_shows(read, wikitext, text):
    page = read(wikitext)
    assert (page["text"], page["targets"]) == (text, [])


def test_a_date_in_an_infobox_stays_one_that_programs_can_read(read):
    assert read("{{Infobox person|born={{birth date|1950|3|4}}}}")["fields"] == {"born": "1950-03-04"}


def test_templates_fill_tables_and_references(read):
    page = read("{|\n! Town !! People\n{{Row|Aby|12}}\n|}\nSo it is.{{Source|census}}")
    assert page["tables"][0]["rows"] == [["Aby", "12"]]
    assert [each["url"] for each in page["references"]] == ["https://example.org/census"]


def test_a_call_that_depends_on_its_page_runs_for_each(read):
    assert [read("{{Subject}}", title)["text"] for title in ("Orm", "Tam")] == ["Orm", "Tam"]


def test_switches_count_and_guesses_about_wikidata_do_not(read):
    page = read("{{Meanings}}")
    assert (page["is_disambiguation"], page["categories"]) == (True, [])


def test_functions_have_their_names_and_numbers_in_the_wikis_language():
    page = Wiki({}, "ru").read("{{#если:да|{{ФОРМАТИРОВАТЬ_ЧИСЛО:12345.5}} {{ТЕКУЩИЙ_ГОД}} {{#время:j xg}}}}")
    assert page["text"] == "12 345,5 2020 3 февраля"


def test_a_failed_call_falls_back_on_the_native_rule(read):
    page = read("{{Quote|Mind the weir.}}")
    assert (page["text"], page["failures"]) == ("Mind the weir.", {"Quote": 1})


@pytest.mark.parametrize("name", ["Loop", "Twice", "Fork 0"])
def test_a_runaway_template_fails_alone(read, name):
    page = read(f"{{{{{name}|a}}}} {{{{Name}}}}")
    assert (page["text"], page["failures"]) == ("Orm", {name: 1})


def test_a_page_that_nests_too_deeply_is_read_as_it_stands(read):
    page = read("{{Name|" * 500 + "}}" * 500 + "Orm flows.")
    assert (page["text"], page["failures"].total()) == ("Orm flows.", 1)

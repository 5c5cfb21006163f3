"""What the scanner makes of each kind of markup."""

import json
from pathlib import Path

import pyarrow as pa
import pytest
from scanning import scan, scanner

from kg.loaders.wikitext.dialect import read_data
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site

CASES = list(
    map(json.loads, Path(__file__).with_name("wikitext_cases.jsonl").read_text("utf-8").splitlines())
)


def links(page):
    return [(link["target"], link["anchor"]) for link in page["links"]]


def fields(infobox):
    return {field["key"]: field["value"] for field in infobox["fields"]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_faults_of_other_tools(case):
    page = scan(case["wikitext"], case["lang"])
    assert links(page) == list(map(tuple, case["links"]))
    assert page["categories"] == case["categories"]
    assert {link["lang"]: link["title"] for link in page["languages"]} == case["languages"]
    assert page["text"].split() == case.get("text", page["text"]).split()


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("One\nline.\n\n\nTwo  \t words.\r\n", "One line.\nTwo words."),
        ("One\n<!-- c -->\nline.", "One line."),
        (
            "List:\n* a\n** b\n# c\n: d\nEnd\n----\nMore<br/>and<BR\\>more",
            "List:\na\nb\nc\nd\nEnd\nMore\nand\nmore",
        ),
        ("'''''A''''' ''b'' it's ''''c''''", "A b it's 'c'"),
        ("The ''Orm'''s crew and l'''amour''\n''Orm'''s", "The Orms crew and lamour Orm's"),
        (
            "&lt;b&gt; &#65;&#x42; 5&nbsp;m&shy;m &nosuch; &#0; &#xD800; AT&T",
            "<b> AB 5 mm &nosuch; &#0; &#xD800; AT&T",
        ),
        ('<span style="a:b">H</span><sub>2</sub>O, 1 < 2 > 0 <tag>', "H2O, 1 < 2 > 0 <tag>"),
        (
            "A<math>x^{{2}}</math> <pre>[[b]]</pre><includeonly>c</includeonly><noinclude>d</noinclude>",
            "Ax^{{2}} d",
        ),
        ("<nowiki>''{{a}}'' &amp;</nowiki>", "''{{a}}'' &"),
        ("<poem>\nOne\nTwo\n</poem>Three", "One\nTwo\nThree"),
        ("A<REF group=n>b</Ref > c<references/> <ref>open", "A c open"),
        ("A <!-- never closed [[b]]", "A"),
        ("__NOTOC__A __init__", "A __init__"),
        ("{{{1|default}}} {{{2}}}{{#if:a|b}} {{PAGENAME}}", "default Orm"),
        ("[http://a.org] [//a.org ''b''] [not a link] [[http://a.org c]]", "b [not a link] [c]"),
        ("A\n:{| x\n|\n{|\n|b\n|}\nc\n|} D", "A\nD"),
        ("{|\n|a\n{{end}}\nB\n{|\n|c\n== H ==\nD", "B\nD"),
        ("{{Start}}\n! a\n|-\n| b\n|}\n{{Row}}1||2\nC\n\n!Kung people", "C\n!Kung people"),
        ("A<table><tr><td><table><td>b</table>c</table>D", "A\nD"),
        ("[[File:A.png|thumb|[[b]] [http://a.org c]]]D", "D"),
        ("{{Box|a=[[b|c}}D", "D"),
        ("A ({{x}}) b ({{x}}; {{y}}, c) d (e, {{x}}) f {{x}}, g [{{x}}].", "A b (c) d (e) f, g."),
        ("A, {{x}}, b, {{x}}.\n* {{cite book}}.\n* c, {{x}}\nf() {{x}} .5", "A, b.\nc\nf() .5"),
        ("河（{{x}}，{{y}}）很长", "河很长"),
        (
            "{{convert|5|to|10|km2|sqmi}}, {{convert|6|ft|2|in|m}}, {{cvt|3|-|4|C|0}}",
            "5 to 10 km², 6 ft 2 in, 3–4 °C",
        ),
        (
            "{{convert|447|ft|7.5|in}}, {{convert|6|ft|1+1/2|in|m}}, {{convert|9|m|ft|in}}, {{cvt|6|ft||in}}",
            "447 ft 7.5 in, 6 ft 1+1/2 in, 9 m, 6 ft",
        ),
        ("{{lang-ru|Орм|Orm}} {{Lang|de|text=Bach}} {{nowrap|1=a = b}} {{small|c}}", "Орм Bach a = b c"),
        ("{{nihongo|Tokyo|東京|Tōkyō}} {{nihongo||京都|Kyōto}}", "Tokyo (東京, Tōkyō) Kyōto (京都)"),
        (
            "{{frac|2}} {{frac|3|4}} {{frac|1|1|2}} {{formatnum:1234}} 1{{ndash}}2{{!}}{{=}}",
            "1/2 3/4 1 1/2 1234 1–2|=",
        ),
        ("{{birth date|1950|3|4}}; {{Death date|df=y|2001|05|06}}", "March 4, 1950; 6 May 2001"),
    ],
)
def test_text(wikitext, text):
    assert scan(wikitext)["text"] == text


@pytest.mark.parametrize(
    ("lang", "wikitext", "text"),
    [
        (
            "fr",
            "Le {{date|4|3|1950}}, {{1er}} et {{20e}} au {{s-|XIX|e}}",
            "Le 4 mars 1950, 1er et 20e au XIXe siècle",
        ),
        ("fr", "{{citation|Oui}}{{x}} : {{nombre|3|ponts}}", "« Oui » : 3 ponts"),
        ("en", "{{citation|Oui}}", ""),
        ("es", "{{fecha|4|3|1950}}", "4 de marzo de 1950"),
        ("zh", "-{zh-hans:软件;zh-hant:軟體}-和-{河}--{H|zh-cn:甲;zh-tw:乙}-", "软件和河"),
        ("en", "-{a}-", "-{a}-"),
    ],
)
def test_text_follows_the_language(lang, wikitext, text):
    assert scan(wikitext, lang)["text"] == text


def test_sections_divide_the_text():
    page = scan("Léad\n== ''A'' [[b]] == <!-- c -->\n=== Empty ===\n==C===\nTwo\n<h4>D</h4>Three\n== Last ==")
    assert page["text"] == "Léad\nTwo\nThree"
    assert [tuple(section.values()) for section in page["sections"]] == [
        ("A b", 2, 5),
        ("Empty", 3, 5),
        ("C=", 2, 5),
        ("D", 4, 9),
        ("Last", 2, 14),
    ]
    assert page["links"] == [{"target": "B", "anchor": "b", "start": None, "end": None}]


def test_the_abstract_is_the_prose_of_the_lead():
    assert scan(":''See also''\n{{clear}}\nOne.\n* item\nTwo.\n== H ==\nThree.")["abstract"] == "One.\nTwo."


def test_a_long_abstract_ends_with_a_sentence():
    sentence = "The mill of St. Orm stands by the café."
    assert scan(" ".join([sentence] * 100))["abstract"] == " ".join([sentence] * 37)
    assert scan("河很长。" * 1000, "zh")["abstract"] == "河很长。" * 375
    assert scan("word " * 1000)["abstract"] == " ".join(["word"] * 300)


def test_only_links_in_the_text_have_offsets():
    page = scan("{{Box|[[a]]s}}É 𝄞 [[b|''c'' d]]s<ref>[[e]]</ref> {{nihongo||[[f]]|[[g]]}}")
    assert page["text"] == "É 𝄞 c ds g (f)"
    assert [tuple(link.values()) for link in page["links"]] == [
        ("A", "as", None, None),
        ("B", "c ds", 4, 8),
        ("E", "e", None, None),
        ("F", "f", 12, 13),
        ("G", "g", 9, 10),
    ]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("[[:a]] [[en:b]] [[w:en:c|d]]", [("A", "a"), ("B", "en:b"), ("C", "d")]),
        (
            "[[a<!-- c -->b]] [[c{{!}}d]] [[{{PAGENAME}} River]]",
            [("Ab", "ab"), ("C", "d"), ("Orm River", "Orm River")],
        ),
        (
            "[[a|b|c]] [[d|{{x}}]] [[e#{{x}}|f]] [[100% g]]",
            [("A", "b|c"), ("D", "d"), ("E", "f"), ("100% g", "100% g")],
        ),
        ("[[a|b [[c]] d]] [[e|f<ref>[[g]]</ref>]]", [("C", "c"), ("E", "f"), ("G", "g")]),
        (
            "[[Talk:A]] [[WP:B]] [[ user _talk : C]] [[Media:D]] [[:File:E]] [[Commons:F]] [[doi:1]]",
            [],
        ),
        ("[[]] [[ |a]] [[a\nb]] [[a<b]] [[a{b]] [[../a]] [[a~~~]] [[%FF]] [[a%2541]] [[a&lt;]] [[::a]]", []),
        (f"[[{'é' * 128}]] [[a {{{{x}}}}]] [[a&nosuch;]] <math>[[a]]</math>", []),
    ],
)
def test_links(wikitext, expected):
    assert links(scan(wikitext)) == expected


def test_categories_templates_and_languages_are_distinct():
    page = scan(
        "{{b_c}}{{ Template:a\n|x={{subst:d}}}}{{B c<!-- -->}}{{#if:{{e}}}}{{DEFAULTSORT:x}}"
        "{{CURRENTYEAR}}{{{f}}}{{:Page}}{{User:G}}{{lc:H}}{{{{i}}}}{{{{{j}}}}}{{K: l}}"
        "[[category:m|x]][[Category : M]][[Category:{{n}}]][[Category:A]]"
        "[[FR:o_p#q]][[fr:R]][[tr:ırmak]][[az:il]]"
    )
    assert page["templates"] == ["B c", "A", "D", "E", "K: l", "N"]
    assert page["categories"] == ["M", "A"]
    assert [tuple(link.values()) for link in page["languages"]] == [
        ("fr", "O p"),
        ("tr", "Irmak"),
        ("az", "İl"),
    ]


def test_wikimedias_prefixes_make_no_red_links_and_hold_only_on_its_wikis():
    wikitext = "[[bibcode:1]] [[GitHub:a/b]] [[doom_wiki:Imp]] [[WT:Mills]] [[TM:Mill]] [[isv:Mlyn]] [[Weir]]"
    page = scan(wikitext)
    assert [link["target"] for link in page["links"]] == ["Weir"]
    fandom = Scanner(Site("en", dbname="doom", base="https://doom.fandom.com/wiki/Main"))
    [page] = fandom.scan(pa.array(["Mill"]), pa.array([wikitext]), pa.array([False])).to_pylist()
    assert {"GitHub:a/b", "TM:Mill"} < {link["target"] for link in page["links"]}


def test_prefixes_follow_the_wiki():
    voyage = Site("el", dbname="elwikivoyage", namespaces={4: "Βικιταξίδια", 14: "Κατηγορία"})
    page = scan("[[en:Athens]][[el:α]] [[wikipedia:B]] [[Βικιταξίδια:Γ]] [[ΚΑΤΗΓΟΡΊΑ:δ]] [[Πύλη:Ε]]", voyage)
    assert [link["target"] for link in page["links"]] == ["Α", "Πύλη:Ε"]
    assert (page["categories"], page["languages"]) == (["Δ"], [{"lang": "en", "title": "Athens"}])
    assert scan("[[en:Mill]]", Site("simple", "en"))["languages"] == [{"lang": "en", "title": "Mill"}]
    assert links(scan("[[reed]]", Site("en", case_sensitive=True))) == [("reed", "reed")]
    assert scan("{{SORTIERUNG:A}}{{Vorlage:b}}", "de")["templates"] == ["B"]


@pytest.mark.parametrize(
    ("title", "expected"),
    [("Harbour: A Film", (0, "Harbour: A Film")), ("kategorie: tal_x", (14, "Tal x")), ("Bild:a", (6, "A"))],
)
def test_split_title(title, expected):
    assert scanner("de").split_title(title) == expected


@pytest.mark.parametrize(
    ("lang", "wikitext", "declared", "expected"),
    [
        ("en", "#redirect[[mill]]", False, (True, 0, "Mill")),
        ("en", "\n #Redirect: [[Mill#Wheel|x]] [[Other]]", False, (True, 0, "Mill")),
        ("de", "#WEITERLEITUNG [[:Kategorie:Bach]]", False, (True, 14, "Bach")),
        ("ru", "#ПЕРЕНАПРАВЛЕНИЕ [[река]]", False, (True, 0, "Река")),
        ("en", "#WEITERLEITUNG [[Bach]]", True, (True, 0, "Bach")),
        ("en", "#WEITERLEITUNG [[Bach]]", False, (False, None, None)),
        ("en", "See #REDIRECT [[Mill]]", False, (False, None, None)),
        ("en", "#REDIRECT [[wikt:weir]]", False, (True, None, None)),
        ("en", "#REDIRECT [[fr:Moulin]]", False, (True, None, None)),
        ("en", "#REDIRECT [[a<b]]", False, (True, None, None)),
        ("en", "", True, (True, None, None)),
    ],
)
def test_redirects(lang, wikitext, declared, expected):
    page = scan(wikitext, lang, declared)
    assert (page["is_redirect"], page["redirect_namespace"], page["redirect_title"]) == expected
    assert page["is_redirect"] == (not page["text"] and not page["links"])
    assert page["categories"] == page["languages"] == []


@pytest.mark.parametrize(
    ("lang", "wikitext", "disambiguation", "hidden"),
    [
        ("en", "{{Place name disambiguation}}", True, False),
        ("en", "{{Disambiguation needed}}{{About|x}}<nowiki>__DISAMBIG__</nowiki>", False, False),
        ("de", "{{Begriffsklärung}}", True, False),
        ("xx", "__DISAMBIG__ __HIDDENCAT__", True, True),
        ("de", "__VERSTECKTE_KATEGORIE__", False, True),
        ("fr", "{{catégorie cachée}}", False, True),
    ],
)
def test_page_flags(lang, wikitext, disambiguation, hidden):
    page = scan(wikitext, lang)
    assert (page["is_disambiguation"], page["is_hidden"]) == (disambiguation, hidden)


def test_infobox_fields():
    person, nested = scan(
        """{{infobox_person
        | birth_date <!-- c --> = {{birth date and age|df=y|1950|3|4}}<ref>[[Source]]</ref>
        | Birth Place = {{flagicon|Norway}} [[Oslo]], [[Norway|''Norge'']]{{efn|[[Note]]}}
        | empty = <!-- c -->
        | image = [[File:A.png|[[Caption]]]]
        | country = {{flagicon|Norway}}
        | nation = {{flag|Sweden}}, {{USA}}
        | jobs = Miller<br />[[Baker]]
        | works = {{plainlist|\n* [[A]]\n* B\n}}
        | prizes = {{ubl|C|{{nowrap|D}}||class=x}}
        | pupils =\n* E\n* F
        | friends = {{Unknown list|[[G]]|[[H]]|2}}
        | colour = #fff
        | module = {{Infobox mill|wheels=2 = two}}
        }}"""
    )["infoboxes"]
    assert person["template"] == "Infobox person"
    assert [(field["key"], field["value"], field["links"]) for field in person["fields"]] == [
        ("birth_date", "1950-03-04", []),
        ("Birth Place", "Oslo, Norge", ["Oslo", "Norway"]),
        ("image", "A.png", []),
        ("country", "Norway", []),
        ("nation", "Sweden, United States", ["Sweden", "United States"]),
        ("jobs", "Miller\nBaker", ["Baker"]),
        ("works", "A\nB", ["A"]),
        ("prizes", "C\nD", []),
        ("pupils", "E\nF", []),
        ("friends", "G\nH", ["G", "H"]),
        ("colour", "#fff", []),
    ]
    assert (nested["template"], fields(nested)) == ("Infobox mill", {"wheels": "2 = two"})


@pytest.mark.parametrize(
    ("lang", "name"),
    [
        ("en", "Taxobox"),
        ("en", "Album infobox"),
        ("es", "Ficha de río"),
        ("ru", "Карточка реки"),
        ("ko", "강 정보"),
    ],
)
def test_infoboxes_are_known_by_name(lang, name):
    assert [box["template"] for box in scan(f"{{{{{name}|a=b}}}}{{{{Other|a=b}}}}", lang)["infoboxes"]] == [
        name
    ]


def test_infoboxes_are_known_by_shape_in_the_lead():
    lines = "".join(f"\n|{key} = 1" for key in "abcde")
    page = scan(f"{{{{Fiume{lines}}}}}{{{{Cita web{lines}}}}}\n== Note ==\n{{{{Tabella{lines}}}}}", "it")
    assert [box["template"] for box in page["infoboxes"]] == ["Fiume"]


def test_dates_in_fields_follow_the_language():
    [box] = scan("{{Infobox X|a={{date de naissance|1er|août|1950}}|b={{date|4 mars}}}}", "fr")["infoboxes"]
    assert fields(box) == {"a": "1950-08-01", "b": "4 mars"}


def test_every_language_has_usable_words():
    for lang in {*read_data("languages.toml"), *read_data("magic_words.json")}:
        assert scan("[[Category:A]]{{start date|2000|12}}", lang)["categories"] == ["A"]

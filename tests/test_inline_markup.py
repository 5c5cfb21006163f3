"""Numbers, formulas and inline templates read as they are shown, in a dump that has no templates."""

import pytest
from scanning import scan


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        (
            "10<sup>6</sup> 10<sup>&minus;6</sup> 2<sup>''n''+1</sup> Ca<sup>2+</sup> 10{{sup|3}}",
            "10^6 10^−6 2^(n+1) Ca^2+ 10^3",
        ),
        (
            "1<sup>st</sup> Orm<sup>®</sup> <sup>14</sup>C a<sup>note</sup> 2<sup>2<sup>k</sup></sup>",
            "1st Orm® 14C anote 2^2^k",
        ),
        ("101<sub>2</sub>, 3<sup>1</sup>/<sub>2</sub>, m<sup>3</sup>/s", "101_2, 3 1/2, m^3/s"),
        ("3{{frac|1|2}}, {{frac|1|2}}, 3{{frac|4}}, {{frac|3|1|2}}", "3 1/2, 1/2, 3 1/4, 3 1/2"),
        (r"Area <math> \frac{a}{b} </math>, in <chem>H2O</chem>.", r"Area \frac{a}{b}, in H2O."),
        ("Run <syntaxhighlight lang=sh inline>ls</syntaxhighlight>.<source>cd</source>", "Run ls."),
        (
            "Is <span style='a:b; DISPLAY : none'>0<span>0</span>4</span>4 <i class='x sortkey'>5</i>m",
            "Is 4 m",
        ),
        ('<div style="display:block; float:none">a</div><div class="navbox"><div>b</div>c</div>d', "a\nd"),
        ("<span style=display:none>a\n\nb", "b"),
        (
            "At {{coord|41|12|30|N|88|4|15|W|type:city}} or {{coord|-1.5|2}}.",
            "At 41°12′30″N 88°4′15″W or 1.5°S 2°E.",
        ),
        ("A lake.{{coord|1|2|display=title}}", "A lake."),
        (
            "{{convert|2.5|e6acre}}, a {{convert|25|acre|adj=on}} lot, {{convert|1|acre}}",
            "2.5 million acres, a 25-acre lot, 1 acre",
        ),
        ("{{age|1950|3|4|2000|3|3}}, {{age|1950|3|1}} in {{CURRENTYEAR}}", "49, 74 in 2024"),
        ("{{As of|2019|since=y}}, shut {{as of|2020|lc=y|post=.}}", "Since 2019, shut as of 2020."),
        ("{{flag|NOR}}, {{GER}}, {{COL}}{{col}}", "Norway, Germany, Colombia"),
        ("Orm ({{IPA-de|ɔʁm}}) is pronounced {{IPA|/ɔm/}}.", "Orm is pronounced /ɔm/."),
        ("{{Nihongo foot|''Quest''|クエスト|Kuesuto}} is a game.", "Quest is a game."),
        (
            "<tabber>\nEarly life=Tam grew up.\n|-|\nLater=\n* [[A|Tam]] left.\n</tabber>",
            "Early life\nTam grew up.\nLater\nTam left.",
        ),
        ("<infobox><title source=a/></infobox><mainpage-endcolumn />Tam<youtube>a</youtube>", "Tam"),
    ],
)
def test_text(wikitext, text):
    assert scan(wikitext)["text"] == text


@pytest.mark.parametrize(
    ("lang", "wikitext", "text"),
    [
        ("fr", "XIX<sup>e</sup> et M<sup>me</sup>, e<sup>x</sup>", "XIXe et Mme, e^x"),
        ("ja", "{{読み仮名|'''川'''|かわ}}は、{{JPN}}にある。", "川（かわ）は、日本にある。"),
        ("wuu", "有-{zh-hans:软件;zh-hant:軟體}-公司", "有软件公司"),
        ("uz", "-{Orm}- daryosi", "Orm daryosi"),
        (
            "it",
            "{{Bio|Nome=Ida|Cognome=Ven|Sesso=F|AnnoNascita=1901|LuogoMorte=Tamo|AnnoMorte=1980|Attività=pittrice}}",
            "Ida Ven (1901 – Tamo, 1980) è stata una pittrice.",
        ),
    ],
)
def test_text_in_other_languages(lang, wikitext, text):
    assert scan(wikitext, lang)["text"] == text


@pytest.mark.parametrize(
    ("lang", "wikitext", "value"),
    [
        ("ja", "{{死亡年月日と没年齢|1901|3|4|1980|5|6}}", "1980-05-06"),
        ("en", "{{death date and age|1980|5|6|1901|3|4}}", "1980-05-06"),
        ("en", "{{birth date|850|2|3}}", "0850-02-03"),
        ("en", "{{coord|33|15|S|19|40|E|display=title}}", "33°15′S 19°40′E"),
        ("en", "{{cslist|rope|sails}}", "rope\nsails"),
        ("en", "{{longitem|padding-top:0;line-height:1.4em|Tamby}}", "Tamby"),
    ],
)
def test_values(lang, wikitext, value):
    [box] = scan(f"{{{{Infobox x|a={wikitext}}}}}", lang)["infoboxes"]
    assert box["fields"][0]["value"] == value


def test_what_a_template_links_is_a_link():
    page = scan("{{HMS|Orm|F12}} left [[Tam]] for {{flag|NOR}}.{{Infobox x|a={{ill|Venn|de}}}}")
    assert [tuple(link.values()) for link in page["links"]] == [
        ("HMS Orm (F12)", "HMS Orm", 0, 7),
        ("Tam", "Tam", 13, 16),
        ("Norway", "Norway", 21, 27),
        ("Venn", "Venn", None, None),
    ]

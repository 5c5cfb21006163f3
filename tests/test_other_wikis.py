"""Wikis that convert between scripts, and wikis that are not Wikimedia's."""

import dumps
import pytest

from kg.loaders.wikitext.variants import variant_keys
from kg.schema.site import Site

TAM = "https://ormland.fandom.com/wiki/Tam"


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("sh", "Љубав и Џеп", "Ljubav i Džep"),
        ("kk", "Қазақстан", "Qazaqstan"),
        ("uz", "Ўзбекистон ери", "O'zbekiston yeri"),
        ("ku", "کوردستان", "Kurdistan"),
        ("tg", "Тоҷикистон", "Toçikiston"),
        ("crh", "Къырым гольлери", "Qırım gölleri"),
        ("iu", "ᓄᓇᕗᑦ", "Nunavut"),
        ("shi", "ⵜⴰⵛⵍⵃⵉⵜ", "Taclḥit"),
        ("gan", "軟體", "软件"),
    ],
)
def test_a_title_has_one_key_in_both_scripts(lang, one, other):
    first, second, third = variant_keys(Site(lang))[-1]([one, other, other + "a"])
    assert first == second != third


def test_links_categories_and_redirects_cross_scripts_in_any_order(load, write_dump, tmp_path):
    linking = write_dump(
        {
            "Орм": "[[Tamsko jezero]] [[Staro]] [[Tamsko Jezero]] [[Category:Reke]]",
            "Старо": "#REDIRECT [[Most]]",
        },
        lang="sr",
    )
    linked = write_dump({"Тамско језеро": "", "Мост": "", "Category:Реке": ""}, lang="sr")
    for name, order in {"a": (linking, linked), "b": (linked, linking)}.items():
        load(order[0], kb=tmp_path / name)
        wiki = load(order[1], force=True, kb=tmp_path / name)
        page = wiki.page("Орм")
        assert [link.target for link in page.links] == ["Тамско језеро", "Мост", "Tamsko Jezero"]
        assert (page.categories, wiki.info().red_links, wiki.info().categories) == (["Реке"], 1, 1)


def test_a_chinese_page_in_the_script_of_the_link_wins(make_wiki):
    wiki = make_wiki(
        {"雾河": "[[鹿鳴湖]] [[軟體]] [[雲]]", "鹿鸣湖": "", "软件": "", "雲": "", "云": ""}, lang="zh"
    )
    assert [link.target for link in wiki.page("雾河").links] == ["鹿鸣湖", "软件", "雲"]


def test_a_fandom_wiki_has_its_own_iris(load, tmp_path):
    pages = {"Tam": "{{Infobox elf|home=[[Orm]]}}Tam is an elf.[[de:Tamm]]"}
    path = tmp_path / "ormland.xml"
    path.write_text(dumps.dump(pages, dbname="ormland").replace("en.wikipedia.org", "ormland.fandom.com"))
    wiki = load(path)
    page = wiki.page(TAM)
    assert (page.iri, page.url, page.languages) == (TAM, TAM, {"de": "Tamm"})
    assert wiki.sparql(f"SELECT ?home {{ <{TAM}> dbp:home ?home }}")["home"] == [TAM.replace("Tam", "Orm")]
    wiki.export(tmp_path / "all.nt")
    assert "dbpedia.org/resource" not in (tmp_path / "all.nt").read_text()

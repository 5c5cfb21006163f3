import random

import networkx
import pytest

import kg
from kg.cli.categories import drawn_tree


def categories(parents):
    return {
        f"Category:{name}": "".join(f"[[Category:{each}]]" for each in above)
        for name, above in parents.items()
    }


WATERS = categories(
    {
        "Lakes": ["Water"],
        "Rivers": ["Water"],
        "Deltas": ["Rivers", "Lakes", "Mouths"],
        "Mouths": ["Rivers"],
        "Water": ["Deltas"],
    }
) | {
    "Category:Stubs": "__HIDDENCAT__[[Category:Water]]",
    "Category:Lake stubs": "[[Category:Stubs]]",
    "Orm": "[[Category:Lakes]][[Category:Deltas]][[Category:Stubs]]",
    "Nile Delta": "[[Category:Deltas]]",
}


@pytest.fixture(params=["index", "cypher"])
def waters(make_wiki, request):
    with kg.open(make_wiki(WATERS).folder, engine=request.param) as wiki:
        yield wiki.categories


def shape(rows):
    return [(row.category, row.depth, row.parents) for row in rows]


def test_a_tree_has_each_category_once_with_its_parents_at_the_depth_above(waters):
    assert shape(waters.tree("Category:water")) == [
        ("Water", 0, []),
        ("Lakes", 1, ["Water"]),
        ("Rivers", 1, ["Water"]),
        ("Deltas", 2, ["Lakes", "Rivers"]),
        ("Mouths", 2, ["Rivers"]),
    ]
    assert list(drawn_tree(waters.tree("Water"))) == [
        "Water",
        "├── Lakes (1)",
        "│   └── Deltas (2), also under Rivers",
        "└── Rivers",
        "    └── Mouths",
    ]


def test_depth_exclude_and_hidden(waters):
    assert waters.tree("Water", depth=1)["category"] == ["Water", "Lakes", "Rivers"]
    assert shape(waters.tree("Water", exclude="rivers"))[1:] == [
        ("Lakes", 1, ["Water"]),
        ("Deltas", 2, ["Lakes"]),
    ]
    assert waters.tree("Water", exclude=["*S"])["category"] == ["Water"]
    assert "Lake stubs" in waters.tree("Water", hidden=True)["category"]
    with pytest.raises(kg.UnknownTitleError, match="Did you mean: Rivers"):
        waters.tree("Water", exclude="Rivres")


def test_members_come_once_with_the_shortest_path(waters):
    assert waters.members("Water") == []
    assert [(row.title, row.depth, row.path) for row in waters.members("Water", depth=9)] == [
        ("Orm", 1, ["Water", "Lakes"]),
        ("Nile Delta", 2, ["Water", "Lakes", "Deltas"]),
    ]


def test_the_categories_of_a_page(waters):
    assert waters.of("Orm")["category"] == ["Deltas", "Lakes"]
    assert waters.of("Orm", hidden=True)["category"] == ["Deltas", "Lakes", "Stubs"]
    assert [(row.category, row.depth, row.via) for row in waters.of("Category:Mouths", depth=1)] == [
        ("Rivers", 0, []),
        ("Water", 1, ["Rivers"]),
    ]


def test_the_default_root(example, make_wiki):
    assert example.categories.tree(depth=0)["category"] == ["Main topic classifications"]
    tops = make_wiki(
        categories({"Leaf": ["Top"], "Ring": ["Loop"], "Loop": ["Ring"], "Tail": ["Ring"], "Self": ["Self"]})
    )
    assert tops.categories.tree(depth=0)["category"] == ["Ring", "Self", "Top"]
    assert make_wiki({"Alone": ""}).categories.tree() == []


@pytest.mark.parametrize("seed", range(3))
def test_random_hierarchies_equal_a_plain_search(make_wiki, seed):
    chance = random.Random(seed)
    names = [f"C{number}" for number in range(50)]
    parents = {name: chance.sample(names, 2) for name in names}
    wiki = make_wiki(categories(parents))
    depths = networkx.shortest_path_length(networkx.DiGraph(parents), target="C0")
    assert shape(wiki.categories.tree("C0")) == [
        (name, depth, sorted(each for each in parents[name] if depths.get(each) == depth - 1))
        for depth, name in sorted((depth, name) for name, depth in depths.items())
    ]
    assert sorted(wiki.categories.tree()["category"]) == sorted(names)


@pytest.mark.parametrize("pattern", ["Category:Big*", "dbc:Big_*"])
def test_a_pattern_may_have_the_prefix(example, pattern):
    tree = example.categories.tree
    assert tree("Animals", exclude=pattern) == tree("Animals", exclude="Big cats") != tree("Animals")

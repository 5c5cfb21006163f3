import random

import networkx
import pytest

import kg


@pytest.mark.parametrize(("engine", "seed"), [("index", 0), ("index", 1), ("index", 2), ("cypher", 3)])
def test_the_path_is_the_first_by_title_of_all_shortest(make_wiki, engine, seed):
    chance = random.Random(seed)
    names = [f"{letter}{number}" for letter in "AZÉ" for number in range(20)]
    links = {name: chance.sample(names, chance.randrange(5)) for name in names}
    graph = networkx.DiGraph(links)
    folder = make_wiki({name: " ".join(f"[[{each}]]" for each in links[name]) for name in names}).folder
    with kg.open(folder, engine=engine) as wiki:
        for _ in range(200 if engine == "index" else 12):
            a, b = chance.choices(names, k=2)
            expected = min(networkx.all_shortest_paths(graph, a, b)) if networkx.has_path(graph, a, b) else []
            assert wiki.path(a, b)["title"] == expected


def test_a_path_may_be_long_and_end_at_a_red_link(make_wiki):
    wiki = make_wiki({f"P{number}": f"[[P{number + 1}]]" for number in range(50)})
    assert wiki.path("P0", "P50")["title"] == [f"P{number}" for number in range(51)]


def test_no_path_is_an_answer(make_wiki, command):
    result = command("path", "B", "A", "--kb", make_wiki({"A": "[[B]]", "B": ""}).folder, "--format", "json")
    assert (result.exit_code, result.stdout) == (0, "[]\n")
    assert "No chain" in result.stderr

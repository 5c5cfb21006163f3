"""What every named query and algorithm gives on a wiki, for comparing engines."""

import random

from kg.queries.named import library


def named_answers(wiki, embedded, language):
    """The parameters are well-connected pages, so that few answers are empty."""
    pages = embedded.query("most-linked", limit=2)["title"]
    page_categories = embedded.categories.of(pages[0])["category"]
    choices = {
        "page": pages,
        "category": [page_categories[0], page_categories[-1]],
        "template": embedded.query("most-used-templates")["template"],
        "integer": [500, 500],
    }
    answers = {}
    for name, query in library().items():
        if query.language == language:
            unused = {kind: iter(values) for kind, values in choices.items()}
            given = {each.name: next(unused[each.kind]) for each in query.parameters if each.kind in unused}
            answers[name] = list(wiki.query(name, given))
    return answers


def algorithm_answers(wiki, embedded):
    titles = embedded.query("most-linked", limit=300)["title"]
    pairs = [random.Random(seed).sample(titles, 2) for seed in range(100)]
    category = embedded.query("largest-categories")["category"][0]
    return {
        "scores": [list(wiki.related(pairs=pairs, links=links)) for links in ("in", "out", "both")],
        "most related": list(wiki.related(titles[0], red_links=True)),
        "paths": [wiki.path(a, b)["title"] for a, b in pairs[:5]],
        "tree": list(wiki.categories.tree(hidden=True)),
        "members": list(wiki.categories.members(category, depth=2)),
        "of": list(wiki.categories.of(titles[0], depth=3)),
    }

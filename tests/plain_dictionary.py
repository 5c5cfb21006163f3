"""Checks the dictionary against a plain count of the links on each page."""

from collections import Counter, defaultdict

import pytest


def assert_equals_plain_count(wiki, titles):
    counts = Counter((link.anchor, link.target) for title in titles for link in wiki.page(title).links)
    # A redirect that loops, or leads to no article, is no concept.
    targets = sorted({title for _, title in counts})
    dead_ends = {
        title for title, now in zip(targets, wiki.follow(targets)["now"], strict=True) if now is None
    }
    counts = Counter({pair: count for pair, count in counts.items() if pair[1] not in dead_ends})
    senses, names = defaultdict(dict), defaultdict(dict)
    for (text, title), count in counts.items():
        senses[text][title] = names[title][text] = count
    found = defaultdict(list)
    for row in wiki.senses(list(senses), match="exact", sources=["wiki"]):
        found[row.text].append(row)
    for text, expected in senses.items():
        assert_shares(found[text], "title", expected)
    for title, expected in names.items():
        assert_shares(wiki.names(title, sources=["wiki"]), "text", expected)
    return counts.total()


def assert_shares(rows, key, expected):
    assert {row[key]: row["count"] for row in rows if row["count"]} == expected
    total = sum(expected.values())
    assert [row.probability for row in rows] == [row["count"] / total for row in rows]
    assert sum(row.probability for row in rows) == pytest.approx(1)
    assert [row["count"] for row in rows] == sorted((row["count"] for row in rows), reverse=True)

"""Milne-Witten on Python sets, to check the fast version against."""

import math
from collections import defaultdict

from graphs import edges


class PlainMilneWitten:
    def __init__(self, wiki, links):
        self.sets = defaultdict(set)
        for source, target in edges(wiki, "LINKS_TO"):
            if links != "in":
                self.sets[source].add(target)
            if links != "out":
                self.sets[target].add(source)
        info = wiki.info()
        self.pages = info.articles + (0 if links == "in" else info.red_links)

    def score(self, a, b):
        if a == b:
            return 1
        if not (shared := len(self.sets[a] & self.sets[b])):
            return 0
        smaller, larger = sorted([len(self.sets[a]), len(self.sets[b])])
        distance = (math.log(larger) - math.log(shared)) / (math.log(self.pages) - math.log(smaller))
        return min(max(1 - distance, 0), 1)

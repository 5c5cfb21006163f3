"""ESA and CHESA on Python dictionaries, to check the fast versions against."""

import math
from collections import Counter

from scipy.stats import chi2_contingency


def cosine(a, b):
    lengths = math.hypot(*a.values()) * math.hypot(*b.values())
    return sum(weight * b.get(key, 0) for key, weight in a.items()) / lengths if lengths else 0


def esa_vector(texts, word):
    """`texts` has the words of each article."""
    spreads = Counter(each for words in texts.values() for each in set(words))
    vector = {}
    for title, words in texts.items():
        weights = {
            each: (1 + math.log(count)) * math.log((len(texts) + 1) / spreads[each])
            for each, count in Counter(words).items()
        }
        if word in weights:
            vector[title] = weights[word] / math.hypot(*weights.values())
    return vector


class PlainChesa:
    """`parents` has the categories of each article and category."""

    def __init__(self, texts, parents, root):
        self.texts, self.root, self.children = texts, root, {}
        level, seen = {root}, {root}
        while level:
            for node in level:
                below = {each for each, above in parents.items() if node in above}
                self.children[node] = {each for each in below if each in texts or each not in seen}
            level = {each for node in level for each in self.children[node]} - set(texts)
            seen |= level

    def leaves(self, node):
        return {node} if node in self.texts else set().union(*map(self.leaves, self.children[node]))

    def tally(self, word, node):
        words = [each for leaf in self.leaves(node) for each in self.texts[leaf]]
        return words.count(word), len(words)

    def significance(self, word, child, parent):
        (count, length), (all_count, all_length) = self.tally(word, child), self.tally(word, parent)
        if length == all_length or all_count == all_length:
            return 0
        rest = all_count - count
        table = [[count, length - count], [rest, all_length - length - rest]]
        statistic = chi2_contingency(table, correction=False).statistic
        return math.copysign(statistic, count / length - all_count / all_length)

    def edges(self, word):
        return {
            (parent, child): self.significance(word, child, parent)
            for parent, children in self.children.items()
            for child in children
            if self.tally(word, child)[0]
        }

    def top_down(self, word):
        edges = self.edges(word)

        def below(node):
            significant = [
                child for (parent, child), value in edges.items() if parent == node and value > 3.841
            ]
            return {node}.union(*map(below, significant))

        return self.scored(word, below(self.root))

    def bottom_up(self, word):
        edges = self.edges(word)

        def above(node):
            return {node}.union(*(above(parent) for parent, child in edges if child == node))

        kept = [child for (_, child), value in edges.items() if value > 3.841]
        return self.scored(word, {self.root}.union(*map(above, kept)))

    def of_size(self, word, size):
        edges, nodes = self.edges(word), {self.root}
        while len(nodes) < size and (
            queue := [edge for edge in edges if edge[0] in nodes and edge[1] not in nodes]
        ):
            nodes.add(max(queue, key=edges.get)[1])
        return self.scored(word, nodes)

    def scored(self, word, nodes):
        def frequency(node):
            count, length = self.tally(word, node)
            return count / length

        return {node: math.log(frequency(node) / frequency(self.root)) for node in nodes}

"""The weights that a fit starts from, and that hold as they are in a wiki with no examples."""

from kg.algorithms.unmapped.classes.walks import Weights

_OF_ARTICLES = {
    "definition": (0.7, 0.3),
    "categories": (1.0, 0.6),
    "kind": (1.0, 0.2),
    "words": (1.6, 0.6),
    "title": (0.3, 0.3),
    "qualifier": (0.5, 0.2),
    "other templates": (0.8, 0.4),
    "nouns": (0.8, 0.3),
    "ranges": (0.6, 0.1),
    "text": (1.5, 0.5),
}
_OF_INFOBOXES = {
    "values": (1.0, 0.2),
    "kind in the values": (2.0, 0.2),
    "words with the infobox's": (1.4, 0.6),
    "infobox": (1.0, 0.5),
}
_OF_TEMPLATES = {
    "name is a class": (0.6, 0.4),
    "name's head": (0.5, 0.3),
    "name is like a class": (0.9, 0.3),
    "name is like a mapped one": (0.4, 0.3),
    "keys are like mapped ones": (0.5, 0.2),
    "domains of keys": (1.2, 0.4),
}


def _scaled(weights: Weights, factor: float, prefix: str = "") -> Weights:
    return {prefix + name: (enter * factor, stop * factor) for name, (enter, stop) in weights.items()}


WITHOUT_INFOBOX: Weights = {**_OF_ARTICLES, "root": (0, 0.3), "usual": (0.6, 1.3)}
WITH_INFOBOX: Weights = {
    **_scaled(_OF_ARTICLES | _OF_INFOBOXES, 0.3),
    **_scaled(_OF_ARTICLES | _OF_INFOBOXES, 0.4, "mean "),
    **_OF_TEMPLATES,
    "root": (0, 0.8),
    "usual": (0.3, 0.9),
}

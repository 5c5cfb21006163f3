"""Scores the pairs on standard input with a wikipedia2vec model. It runs in the peers' environment."""

import json
import re
import sys

import numpy as np
from wikipedia2vec import Wikipedia2Vec


def main():
    model, request = Wikipedia2Vec.load(sys.argv[1]), json.load(sys.stdin)

    def of_words(text):
        known = [word for word in re.findall(r"\w+", text.lower()) if model.get_word(word)]
        return np.mean([model.get_word_vector(word) for word in known], axis=0) if known else None

    def of_title(title):
        return model.get_entity_vector(title) if model.get_entity(title) else None

    def of_title_or_words(title):
        return of_words(title) if (vector := of_title(title)) is None else vector

    def cosine(a, b):
        return None if a is None or b is None else float(a @ b / np.linalg.norm(a) / np.linalg.norm(b))

    methods = {"wikipedia2vec": of_title, "wikipedia2vec, with words for a missing title": of_title_or_words}
    if request["words"]:
        methods = dict.fromkeys(methods, of_words)
    pairs = request["pairs"]
    json.dump(
        {
            name: [cosine(read(pair["a"]), read(pair["b"])) for pair in pairs]
            for name, read in methods.items()
        },
        sys.stdout,
    )


if __name__ == "__main__":
    main()

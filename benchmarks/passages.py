"""How long a search for passages takes. The aim is under 20 ms, or 300 ms with a model, at any size.

Give the folder of a knowledge base of the reference corpus, or of a multiple of it.
"""

import sys
import time
from statistics import median, quantiles

import kg
from benchmarks.questions import ENGLISH_MODEL, read_paragraphs
from benchmarks.timing import table_lines

QUESTIONS = 100


def milliseconds(wiki, questions, model):
    """Each question is asked once, so that the encoder's cache is of little help."""
    wiki.search("to open the indexes", passages=True, model=model)
    for question in questions:
        started = time.perf_counter()
        wiki.search(question, passages=True, model=model)
        yield 1000 * (time.perf_counter() - started)


def main(folder):
    questions = [question for each in read_paragraphs("en") for question in each["questions"]][::4][
        :QUESTIONS
    ]
    rows = []
    with kg.open(folder) as wiki:
        wiki.build("passages", "dictionary")
        for model in (None, ENGLISH_MODEL):
            times = list(milliseconds(wiki, questions, model))
            rows.append([model or "none", round(median(times)), round(quantiles(times, n=20)[-1])])
    print(*table_lines(["model", "median ms", "95th percentile ms"], rows), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])

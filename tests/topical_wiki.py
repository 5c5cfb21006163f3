"""A made-up wiki in which each name has a sense in every topic, and only the context tells which."""

import random

TOPICS = ["astronomy", "chemistry", "music"]
NAMES = ["Mercury", "Vega", "Halo", "Nova"]
# The first topic is the commonest, so the commonest sense is wrong for half of all links.
_SHARES = [2, 1, 1]


def _words(topic):
    seeded = random.Random(topic)
    return ["".join(seeded.choices("bcdfghklmnprtvz", k=7)) for _ in range(40)]


def article(topic, seeded):
    sentences = []
    for name in seeded.sample(NAMES, 3):
        words = seeded.choices(_words(topic), k=8)
        sentences.append(
            f"The {' '.join(words[:4])} of [[{name} ({topic})|{name}]] is a {' '.join(words[4:])} "
            f"in [[{seeded.choice(_words(topic)[:8]).title()} hall]] on a plain day."
        )
    return " ".join(sentences)


def pages(count, seed=0):
    seeded = random.Random(seed)
    written = {f"{name} ({topic})": article(topic, seeded) for name in NAMES for topic in TOPICS}
    for number in range(count):
        written[f"Note {seed}-{number}"] = article(seeded.choices(TOPICS, _SHARES)[0], seeded)
    return written

"""Draws random texts from a grammar."""

import re
import tomllib
from pathlib import Path

_SYMBOL = re.compile(r"‹([\w ]+)›")


class Grammar:
    """A file gives each symbol its alternatives, one a line or split by ¦, in which ‹name› is a symbol.

    The first alternative must not lead back to its symbol. ↵ is a line break, ␣ a space, and ∅ nothing.
    """

    def __init__(self, file_name):
        rules = tomllib.loads(Path(__file__).with_name(file_name).read_text("utf-8"))
        self._rules = {
            symbol: [each.strip() for each in re.split("[¦\n]", text.strip())]
            for symbol, text in rules.items()
        }

    def draw(self, symbol, random, depth=6):
        alternatives = self._rules[symbol]
        text = random.choice(alternatives) if depth > 0 else alternatives[0]
        text = _SYMBOL.sub(lambda inner: self.draw(inner[1], random, depth - 1), text)
        return text.replace("↵", "\n").replace("␣", " ").replace("∅", "")

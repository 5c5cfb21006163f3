"""Makes odd input from sound input."""

import re

_WORD = re.compile(rb"\w+|\W", re.DOTALL)
_ODD_BYTES = [b"\0", b"\xff", b"\xc3", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"\r", b"\n", b"\t", b" ", b"\\"]
_ODD_TEXT = ["é", "𝄞", "²", "٣", "İ", "ß", "\u2028", "\x85", "\u0301", "9" * 30, "-1", "1e999"]
_ODD = [*_ODD_BYTES, *(text.encode() for text in _ODD_TEXT)]
# Long enough that quadratic work is taken for a hang.
_LONG_RUN_BYTES = 200_000


def mutated(chance, samples):
    content = chance.choice(samples)
    for _ in range(chance.choice([1, 1, 2, 4, 12])):
        content = _changed(chance, content, chance.choice(samples))
    if chance.random() < 0.02:
        place, piece = chance.randrange(len(content) + 1), _piece(chance, content) or b" "
        content = content[:place] + piece * (_LONG_RUN_BYTES // len(piece)) + content[place:]
    return content


def _changed(chance, content, other):
    start = chance.randrange(len(content) + 1)
    stop = start + chance.choice([0, 0, 1, 1, 2, 5, 30, len(content) if chance.random() < 0.2 else 0])
    replacements = [
        b"",
        chance.randbytes(1),
        chance.choice(_ODD),
        _piece(chance, other),
        _piece(chance, other),
        _piece(chance, content) * chance.choice([2, 3, 300]),
    ]
    return content[:start] + chance.choice(replacements) + content[stop:]


def _piece(chance, content):
    """A few words and marks in a row."""
    start = chance.randrange(len(content) + 1)
    return b"".join(_WORD.findall(content[start : start + 80])[: chance.choice([1, 1, 2, 3, 8])])

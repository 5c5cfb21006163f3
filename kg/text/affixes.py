"""Cuts off the particles and prepositions that some languages write as part of a word.

No dictionary says which words only look as if they had one. So all that may be one is cut, again and again,
and a name then has the same stem alone and in a sentence.
"""

from __future__ import annotations

import pyarrow as pa
import pyarrow.compute as pc

_SYLLABLES = range(ord("가"), ord("힣") + 1)
# Of each 28 syllables in Unicode, the first has no final consonant.
_OPEN = "".join(map(chr, _SYLLABLES[::28]))
_PARTICLES = "에|에서|에게|한테|께서|부터|까지|보다|처럼|마다|조차|마저"
_COPULAS = "이다|이며|이고|이라고|이라는|이란|이나|이었다|입니다|였다"
_KOREAN = [
    rf"^(.+?)(?:{_PARTICLES}|{_COPULAS})$",
    # A particle's form follows the sound before it, which keeps 마을 and 국가 whole.
    rf"^(.*?[^{_OPEN}])(?:으로[서써]?|[은을이과])$",
    rf"^(.*?(?:[{_OPEN}]|\P{{Hangul}}))(?:라고|라는|[는를가와])$",
    # These end many nouns of two syllables.
    r"^(..+?)(?:로[서써]?|[의도만들])$",
]
# Each pattern's group is the word without one affix. A Semitic root has three letters.
_AFFIXES = {
    "ar": [r"^(?:ال|[وفبكل])(...+)$"],
    "he": [r"^[ושבכלמה](...+)$"],
    "ko": _KOREAN,
}
_MOST_AFFIXES = 8

AFFIXING = frozenset(_AFFIXES)


def without_affixes(words: pa.Array, code: str) -> pa.Array:
    """
    >>> without_affixes(pa.array(["마을", "마을에서는", "강은", "nasa의"]), "ko").to_pylist()
    ['마을', '마을', '강', 'nasa']
    """
    for _ in range(_MOST_AFFIXES):
        written = words
        for pattern in _AFFIXES[code]:
            # The first pattern that fits cuts, so that the longer affixes go first.
            words = pc.if_else(
                pc.equal(words, written), pc.replace_substring_regex(words, pattern, r"\1"), words
            )
        if words.equals(written):
            break
    return words

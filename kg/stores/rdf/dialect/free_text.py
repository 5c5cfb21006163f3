"""`bif:contains`: words, quoted phrases, a star after a word's start, AND, OR, NOT and brackets."""

from __future__ import annotations

import re
from itertools import pairwise

from kg.stores.rdf.rewriting import Rewriting

_PART = re.compile(r"""[()]|"[^"]*"|'[^']*'|[^\s()"']+""")
_WORD = re.compile(r"[^\s!-)+-/:-@\[-`{-~\xa0-\xbf\u2000-\u206f]+")
_OPERATORS = {"AND": "&&", "&": "&&", "OR": "||", "|": "||", "NOT": "!", "(": "(", ")": ")"}
# A class of all letters would soon pass the size that the engine allows a pattern.
_BREAK = r"[\x00-/:-@\[-`{-\xbf\u2000-\u206f]"


def contains(query: Rewriting, text: str, first: int, last: int) -> str:
    """A condition on the expression `text`, for the search that stands from `first` to `last`."""
    if query.kind(first) != "string" or (last != first and query.kind(last) != "language"):
        raise query.refusal(first, "bif:contains without a quoted search", "Write the words in the query.")
    literal = query.tokens[first][0]
    quote = 3 if literal[:3] in ('"""', "'''") and len(literal) >= 6 else 1
    parts = _PART.findall(_unescaped(literal[quote:-quote]))
    if "NEAR" in map(str.upper, parts) or "bif:contains" in text.lower() or _BREAK[:8] in text:
        raise query.refusal(first, "this search", "Use words, quoted phrases, AND, OR and NOT.")
    written = [_OPERATORS.get(part.upper()) or _has_phrase(text, part) for part in parts]
    joined = (
        f"&& {part}" if before not in ("&&", "||", "!", "(") and part not in ("&&", "||", ")") else part
        for before, part in pairwise(["(", *written])
    )
    return f"({' '.join(joined)})"


def _unescaped(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2]
        return chr(min(int(code, 16), 0x10FFFF)) if code else escape[3] if escape[3] in "\"'" else " "

    return re.sub(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))", character, text)


def _has_phrase(text: str, phrase: str) -> str:
    # No word has a sign that patterns give a meaning, but for the star.
    words = [word.replace("*", f"[^{_BREAK[1:]}*") for word in _WORD.findall(phrase)]
    pattern = f"(^|{_BREAK}){f'{_BREAK}+'.join(words)}({_BREAK}|$)".replace("\\", "\\\\")
    return f'REGEX(STR({text}), "{pattern}", "i")' if words else "false"

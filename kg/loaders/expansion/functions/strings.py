"""The functions of text and numbers."""

from __future__ import annotations

import html
import re
from functools import partial
from urllib.parse import quote, quote_plus, unquote_plus

from kg.loaders.expansion.context import WikiContext
from kg.loaders.expansion.functions.calling import ParserFunction, Variable, eager, integer
from kg.loaders.expansion.language import language_name
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.markers import around_markers, without_markers
from kg.loaders.expansion.titles import decode_entities
from kg.schema.site import MESSAGES
from kg.schema.titles import normalize

_LONGEST_PADDING = 500
_LONGEST_STRING = 1000
_MARKUP = re.compile(r"\[\[(?:[^\[\]|]*\|)?|\]\]|''+|<[^<>]*>")


def wiki_encode(text: str) -> str:
    """As a title stands in an address."""
    return quote(text.replace(" ", "_"), safe=";@$!*(),/~:", errors="replace")


def _format_number(wiki: WikiContext, text: str, option: str = "", *_: str) -> str:
    language = wiki.language
    if option in language.names_of("rawsuffix"):
        return around_markers(text, language.parse_number)
    grouped = option.upper() not in language.names_of("nocommafysuffix")
    return around_markers(text, partial(language.format_numbers, grouped=grouped))


def _padding(text: str, length: str = "", filler: str = "0", *_: str) -> str:
    missing = max(min(integer(length), _LONGEST_PADDING) - len(text), 0)
    return (without_markers(filler)[:missing] * missing)[:missing]


def _url_encode(wiki: WikiContext, text: str, style: str = "", *_: str) -> str:
    text = without_markers(text)
    if style.upper() == "WIKI":
        return wiki_encode(text)
    if style.upper() == "PATH":
        return quote(text, safe="", errors="replace")
    return quote_plus(text, errors="replace").replace("~", "%7E")


def _anchor_encode(wiki: WikiContext, text: str, *_: str) -> str:
    words = decode_entities(_MARKUP.sub("", without_markers(text))).replace("_", " ").split()
    escaped = html.escape("_".join(words)).replace("&#x27;", "&#039;")
    return re.sub(r"[\[\]{|}]", lambda found: f"&#{ord(found[0])};", escaped)


def _language_name(wiki: WikiContext, code: str, shown_in: str = "", *_: str) -> str:
    code = code.lower() or wiki.language.code
    return language_name(code, shown_in) or code


def _message(wiki: WikiContext, key: str, *values: str) -> str:
    """A dump has only the messages that its wiki has changed."""
    text = wiki.source(PageName(MESSAGES, normalize(key, wiki.site)))
    if text is None:
        text = decode_entities(wiki.language.messages.get(key[:1].lower() + key[1:], ""))
    for number, value in enumerate(values[:9], 1):
        wiki.meter.charge_text(text := value[:_LONGEST_STRING].join(text.split(f"${number}", 9)))
    return text


def _substring(wiki: WikiContext, text: str, start: str = "", length: str = "", *_: str) -> str:
    return without_markers(text)[integer(start) :][: integer(length) or None]


def _position(wiki: WikiContext, text: str, needle: str = "", start: str = "", *_: str) -> str:
    found = without_markers(text)[:_LONGEST_STRING].find(needle or " ", integer(start))
    return "" if found < 0 else str(found)


def _replace(wiki: WikiContext, text: str, old: str = "", new: str = "", *_: str) -> str:
    old, new = without_markers(old) or " ", without_markers(new)[:_LONGEST_STRING]
    return without_markers(text).replace(old, new, _LONGEST_STRING)


def _explode(wiki: WikiContext, text: str, separator: str = "", position: str = "", *_: str) -> str:
    pieces, index = without_markers(text).split(without_markers(separator) or " "), integer(position)
    return pieces[index] if -len(pieces) <= index < len(pieces) else ""


FUNCTIONS: dict[str, ParserFunction] = {
    "lc": lambda frame, text, call: around_markers(text, str.lower),
    "uc": lambda frame, text, call: around_markers(text, str.upper),
    "lcfirst": lambda frame, text, call: text[:1].lower() + text[1:],
    "ucfirst": lambda frame, text, call: text[:1].title() + text[1:],
    "formatnum": eager(_format_number),
    "padleft": eager(lambda _, text, *rest: _padding(text, *rest) + text),
    "padright": eager(lambda _, text, *rest: text + _padding(text, *rest)),
    "urlencode": eager(_url_encode),
    "anchorencode": eager(_anchor_encode),
    "plural": eager(lambda wiki, count, *forms: wiki.language.plural(count, forms)),
    # Without a language's grammar or a user's gender, these give the plain form.
    "grammar": eager(lambda _, case, word="", *rest: word),
    "gender": eager(lambda _, user, male="", female="", unknown=None, *rest: unknown or male),
    "bidi": lambda frame, text, call: text,
    "int": eager(_message),
    "#language": eager(_language_name),
    # Wikimedia turns these off, and most other wikis on.
    "#len": lambda frame, text, call: str(len(without_markers(text))),
    "#sub": eager(_substring),
    "#pos": eager(_position),
    "#rpos": eager(lambda _, text, needle="", *rest: str(text[:_LONGEST_STRING].rfind(needle or " "))),
    "#replace": eager(_replace),
    "#explode": eager(_explode),
    "#urldecode": lambda frame, text, call: unquote_plus(text),
}
VARIABLES: dict[str, Variable] = {
    "!": lambda _: "|",
    "=": lambda _: "=",
    "directionmark": lambda _: "",
    "contentlanguage": lambda wiki: wiki.site.language_tag,
    "pagelanguage": lambda wiki: wiki.site.language_tag,
}

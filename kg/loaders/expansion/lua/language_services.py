"""What the Lua library asks about a language, which it names by its code."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from kg.loaders.expansion.language import language_name, locale_of, wiki_language
from kg.loaders.wikitext.prefixes import language_codes


@lru_cache(maxsize=8)
def _language_names(shown_in: str) -> dict[str, str]:
    locale = locale_of(shown_in)
    codes = sorted({*language_codes(), *(locale.languages if locale else ())})
    return {code: name for code in codes if "_" not in code and (name := language_name(code, shown_in))}


def _is_right_to_left(code: str) -> bool:
    locale = locale_of(code)
    return locale is not None and locale.text_direction == "rtl"


LANGUAGE_SERVICES: dict[str, Callable[..., object]] = {
    "format_number": lambda code, number, grouped: wiki_language(code).format_numbers(
        number, grouped=grouped
    ),
    "parse_number": lambda code, text: wiki_language(code).parse_number(text),
    "plural": lambda code, count, *forms: wiki_language(code).plural(count, forms),
    "language_name": language_name,
    "language_names": _language_names,
    "is_right_to_left": _is_right_to_left,
}

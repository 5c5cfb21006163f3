"""The countries that templates name by a code, as in `{{NOR}}` and `{{flag|GER}}`."""

from __future__ import annotations

from babel import Locale, localedata
from babel.core import get_global

from kg.loaders.wikitext.dialect import read_data, split_words
from kg.schema.site import Site


def country_names(site: Site) -> dict[str, str]:
    """In the wiki's language, by the codes of ISO 3166 and of sports. Empty if CLDR lacks the language.

    >>> country_names(Site("de"))["SUI"]
    'Schweiz'
    """
    data, language = read_data("countries.toml"), site.language_tag.partition("-")[0]
    if not localedata.exists(language):
        return {}
    names = dict(Locale(language).territories) | data["names"].get(language, {})
    # CLDR gives a country that is no more the code of its successor.
    left_out = split_words(data["left_out"])
    codes = {
        code: successors[0]
        for code, successors in get_global("territory_aliases").items()
        if len(code) == len("NOR") and code.isalpha() and code not in left_out
    }
    return {code: names[short] for code, short in (codes | data["codes"]).items() if short in names}

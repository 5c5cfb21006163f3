"""Gathers what the kernel knows of a wiki into the arrays of its `SiteTables`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from html.entities import html5

import numpy as np

from kg.loaders.wikitext import characters, prefixes
from kg.loaders.wikitext.buffers import Arrays, with_spare
from kg.loaders.wikitext.characters import fold
from kg.loaders.wikitext.dialect import Dialect, read_data, split_words
from kg.loaders.wikitext.kernel.codes import Keyword, Role, Rule, Table, Tag
from kg.loaders.wikitext.template_rules import TemplateRules
from kg.loaders.wikitext.variants import converts
from kg.schema.titles import capital

# A key, whose first character is its table, with its number and its text.
Lexicon = dict[str, tuple[int, str]]

INFOBOX_MODIFIER = "kg-infobox"
"""Before a template's name, as `subst` may stand, it says that the call is an infobox."""


def build_tables(dialect: Dialect) -> Arrays:
    rules = TemplateRules(dialect)
    lexicon = _shared_lexicon() | _prefixes(dialect) | _magic_words(dialect, rules)
    lexicon |= _numbered(Table.TEMPLATE, rules.roles)
    lexicon |= {chr(Table.WORD) + word: (0, meaning) for word, meaning in rules.words()}
    lexicon |= _listed(Table.SUFFIX, dialect.words("suffixes"))
    numbers, texts = zip(*lexicon.values(), strict=True)
    arrays: Arrays = {
        "byte_classes": characters.byte_classes(converts(dialect.site)),
        "capitals": characters.capitals(dialect.site),
        "lower_case": characters.lower_case(),
        "traits": characters.traits(dialect.setting("trail")),
        "combining_classes": characters.combining_classes(),
        "numbers": np.array(numbers, np.int32),
        "steps": np.array(rules.steps, np.int32),
        "rules": np.array([rules.named[rule] for rule in Rule], np.int32),
        "wildcards": np.array(rules.wildcards, np.int32),
        **_strings("keys", lexicon),
        **_strings("texts", texts),
        **_strings("phrases", rules.phrases),
    }
    return {name: with_spare(array) for name, array in arrays.items()}


@cache
def _shared_lexicon() -> Lexicon:
    markup = read_data("markup.toml")
    # The kernel counts on the entry for no key coming first, and the tags next.
    lexicon = {"": (0, "")}
    for treatment, names in markup["tags"].items():
        lexicon |= _listed(Table.TAG, split_words(names), Tag[treatment.upper()])
    for keyword, words in markup["keywords"].items():
        lexicon |= _listed(Table.KEYWORD, split_words(words), Keyword[keyword.upper()])
    entities = {name[:-1]: ord(text[0]) for name, text in html5.items() if name.endswith(";")}
    composed = {pair: ord(letter) for pair, letter in characters.compositions().items()}
    lexicon |= _numbered(Table.ENTITY, entities) | _numbered(Table.COMPOSITION, composed)
    table = chr(Table.DECOMPOSITION)
    lexicon |= {table + letter: (0, parts) for letter, parts in characters.decompositions().items()}
    return lexicon | _listed(Table.SCHEME, split_words(markup["schemes"]))


def _prefixes(dialect: Dialect) -> Lexicon:
    site = dialect.site
    namespaces = {fold(name): number for name, number in prefixes.namespace_numbers(site).items()}
    # Languages differ only in what they make of a first i, so that is all that a language's entry holds.
    languages = {
        chr(Table.LANGUAGE) + code: (ord(capital("i", replace(site, lang=code))), code)
        for code in prefixes.language_codes()
    }
    return (
        _numbered(Table.NAMESPACE, namespaces)
        | languages
        | _listed(Table.INTERWIKI, prefixes.interwiki_prefixes(site))
        | _listed(Table.OWN_PREFIX, prefixes.own_prefixes(site))
    )


def _magic_words(dialect: Dialect, rules: TemplateRules) -> Lexicon:
    variables = dict.fromkeys(dialect.words("variables"), 0)
    page_names = dict.fromkeys(dialect.words("page_name"), Role.PAGE_NAME.value)
    variables |= dict.fromkeys(dialect.words("this_year"), rules.this_year)
    return {
        **_listed(Table.REDIRECT, dialect.words("redirect")),
        **_listed(Table.MODIFIER, dialect.words("modifiers")),
        **_listed(Table.MODIFIER, [INFOBOX_MODIFIER], Role.INFOBOX),
        **_listed(Table.SWITCH, dialect.words("switches")),
        **_listed(Table.SWITCH, dialect.words("hidden_switches"), Role.HIDDEN_CATEGORY),
        **_listed(Table.SWITCH, dialect.words("disambiguation_switches"), Role.DISAMBIGUATION),
        # Most variables can also be asked about another page, as in `{{PAGENAME:Oslo}}`.
        **_listed(Table.FUNCTION, [*dialect.words("functions"), *variables, *page_names]),
        **_listed(Table.FUNCTION, dialect.words("formatnum"), rules.verbatim),
        **_numbered(Table.VARIABLE, variables | page_names | {"!": Role.PIPE, "=": rules.equals_sign}),
    }


def _listed(table: Table, words: Iterable[str], number: int = 0) -> Lexicon:
    return _numbered(table, dict.fromkeys(map(fold, words), number))


def _numbered(table: Table, numbers: dict[str, int]) -> Lexicon:
    prefix = chr(table)
    return {prefix + key: (number, "") for key, number in numbers.items()}


def _strings(name: str, strings: Iterable[str]) -> Arrays:
    encoded = list(map(str.encode, strings))
    return {
        f"{name}.data": np.frombuffer(b"".join(encoded), np.uint8),
        f"{name}.offsets": np.cumsum([0, *map(len, encoded)], dtype=np.int32),
    }

"""Turns the rules for templates into steps that the kernel follows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from kg.loaders.wikitext.characters import fold
from kg.loaders.wikitext.countries import country_names
from kg.loaders.wikitext.dialect import Dialect, read_data, split_words
from kg.loaders.wikitext.kernel.codes import DEFAULT_SCHEME, Action, Role, Rule

_Step = tuple[int, int, int, int]

_PLACEHOLDER = re.compile(r"\{([^{}?#:~*!=^°@+<%]*)([?#:~*!=^°@+<%]?)([^{}]*)\}")
_ACTIONS = {
    "": Action.ARGUMENT,
    "?": Action.PRESENT,
    "#": Action.NUMBER,
    ":": Action.WORD,
    "~": Action.WORD_OR_ARGUMENT,
    "*": Action.JOIN,
    "!": Action.NAME,
    "=": Action.OPTIONAL,
    "^": Action.SUPERSCRIPT,
    "°": Action.DEGREES,
    "@": Action.AGE,
    "%": Action.YEAR,
    "+": Action.APART,
    "<": Action.IN_SENTENCE,
}
_WITH_TABLE = (Action.AMONG, Action.NUMBER, Action.WORD, Action.WORD_OR_ARGUMENT)
_END = (Action.END, 0, 0, 0)
_ROLES = {
    "note": Role.NOTE,
    "footnote": Role.FOOTNOTE,
    "citation": Role.CITATION,
    "table_end": Role.TABLE_END,
    "infobox": Role.INFOBOX,
    "disambiguation": Role.DISAMBIGUATION,
    "hidden_category": Role.HIDDEN_CATEGORY,
}
_MONTHS, _DAYS, _SHORT_YEARS = 12, 31, 999


class TemplateRules:
    """The role of each template name on one wiki. Rows have the fields of the kernel's Step and Wildcard."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._countries = country_names(dialect.site)
        self.phrases: dict[str, int] = {"": 0, "https:": DEFAULT_SCHEME}
        self.steps: list[_Step] = []
        self.verbatim = self._compile({"text": ["{1}"]})
        self.equals_sign = self._compile({"text": ["="]})
        self.this_year = self._compile({"text": ["{%}"]})
        self.named: dict[Rule, int] = {}
        roles = {fold(name): role.value for kind, role in _ROLES.items() for name in dialect.words(kind)}
        # A language's own rules come last, and so win over those that wikis copy from English.
        for language in dict.fromkeys(["all", dialect.site.language_tag, dialect.site.lang]):
            for rule in read_data("templates.toml")["rules"]:
                if language in rule:
                    roles |= self._roles_of(rule, language)
        for code, name in self._countries.items():
            roles[code] = self._compile({"text": [name], "link": [name]})
        self.roles = {name: role for name, role in roles.items() if "*" not in name}
        self.wildcards = [
            (self._phrase(name.strip("*")), name.startswith("*"), name.endswith("*"), role)
            for name, role in roles.items()
            if "*" in name
        ]

    def _roles_of(self, rule: dict[str, Any], language: str) -> dict[str, int]:
        if "name" not in rule:
            role = self._compile(rule)
        elif (name := Rule[rule["name"].upper()]) in self.named:
            role = self.named[name]
        else:
            role = self.named[name] = self._compile(rule)
        return dict.fromkeys(map(fold, split_words(rule[language])), role)

    def words(self) -> Iterator[tuple[str, str]]:
        """What each table of words makes of an argument, keyed by `table:argument`."""
        tables = read_data("words.toml")
        for table, words in (tables | {"country": self._countries}).items():
            yield from ((f"{table}:{word}", meaning) for word, meaning in words.items())
        for prefix, scale in tables["scale"].items():
            for unit, name in tables["scaled_unit"].items():
                yield f"unit:{prefix}{unit}", f"{scale} {name}"
        yield from ((f"yyyy:{year}", f"{year:04}") for year in range(1, _SHORT_YEARS + 1))
        for day in range(1, _DAYS + 1):
            for written in (str(day), f"{day:02}", *(["1er"] if day == 1 else [])):
                yield from ((f"dd:{written}", f"{day:02}"), (f"day:{written}", written.lstrip("0")))
        names = self._dialect.words("months")
        shown = split_words(self._dialect.setting("months"))
        for index, name in enumerate(names):
            month = index % _MONTHS + 1
            for written in (str(month), f"{month:02}", name, name.lower(), name.capitalize(), name[:3]):
                yield from ((f"mm:{written}", f"{month:02}"), (f"month:{written}", shown[month - 1]))

    def _phrase(self, text: str) -> int:
        return self.phrases.setdefault(text, len(self.phrases))

    def _compile(self, rule: dict[str, list[str]]) -> int:
        link = [(Action.LINK, self._compile({"text": rule["link"]}), 0, 0)] if "link" in rule else []
        role = Role.INLINE + len(self.steps)
        self.steps += link
        for kind, guard in (("value", Action.IN_VALUE), ("alone", Action.IN_EMPTY_VALUE)):
            for pattern in rule.get(kind, []):
                self.steps += [(guard, 0, 0, 0), *self._steps(pattern), _END]
        for pattern in rule.get("text", []):
            self.steps += [*self._steps(pattern), _END]
        self.steps.append(_END)
        return role

    def _steps(self, pattern: str) -> list[_Step]:
        steps: list[_Step] = []
        for literal, name, mark, detail in _pieces(pattern):
            if literal:
                steps.append((Action.TEXT, 0, 0, self._phrase(literal)))
            if name or mark:
                action = Action.AMONG if mark == "?" and detail else _ACTIONS[mark]
                position = int(name) if name.lstrip("-").isdigit() else 0
                text = f"{detail}:" if action in _WITH_TABLE else detail
                steps.append((action, position, self._phrase(name), self._phrase(text)))
        writes_nothing = all(action in (Action.PRESENT, Action.AMONG) for action, *_ in steps)
        return [*steps, (Action.DROP, 0, 0, 0)] if writes_nothing else steps


def _pieces(pattern: str) -> Iterator[tuple[str, ...]]:
    """Each literal, with the three parts of the placeholder after it."""
    return zip(*[iter([*_PLACEHOLDER.split(pattern), "", "", ""])] * 4, strict=True)

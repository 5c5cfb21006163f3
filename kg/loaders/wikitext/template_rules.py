"""Turns the rules for templates into steps that the kernel follows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kg.loaders.wikitext.characters import fold
from kg.loaders.wikitext.dialect import Dialect, read_data, split_words
from kg.loaders.wikitext.kernel.codes import Action, Role

_PLACEHOLDER = re.compile(r"\{([^{}?#:~*!]*)([?#:~*!]?)([^{}]*)\}")
_ACTIONS = {
    "": Action.ARGUMENT,
    "?": Action.PRESENT,
    "#": Action.NUMBER,
    ":": Action.WORD,
    "~": Action.WORD_OR_ARGUMENT,
    "*": Action.JOIN,
    "!": Action.NAME,
}
_END = (Action.END, 0, 0, 0)
_ROLES = {
    "note": Role.NOTE,
    "table_end": Role.TABLE_END,
    "infobox": Role.INFOBOX,
    "disambiguation": Role.DISAMBIGUATION,
    "hidden_category": Role.HIDDEN_CATEGORY,
}
_MONTHS, _DAYS = 12, 31


class TemplateRules:
    """The role of each template name on one wiki. Rows have the fields of the kernel's Step and Wildcard."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.phrases: dict[str, int] = {"": 0}
        self.steps: list[tuple[int, int, int, int]] = []
        self.verbatim = self._compile({"text": ["{1}"]})
        self.equals_sign = self._compile({"text": ["="]})
        data = read_data("templates.toml")
        named: list[tuple[int, list[str]]] = [(role, dialect.words(kind)) for kind, role in _ROLES.items()]
        # A language's own rules come last, and so win over those that wikis copy from English.
        for language in dict.fromkeys(["all", dialect.site.language_tag, dialect.site.lang]):
            for rule in data["rules"]:
                if language in rule:
                    named.append((self._compile(rule), split_words(rule[language])))
            for name, text in data["names"].get(language, {}).items():
                named.append((self._compile({"text": [text]}), [name]))
        roles = {fold(name): role for role, names in named for name in names}
        self.roles = {name: role for name, role in roles.items() if "*" not in name}
        self.wildcards = [
            (self._phrase(name.strip("*")), name.startswith("*"), name.endswith("*"), role)
            for name, role in roles.items()
            if "*" in name
        ]

    def words(self) -> Iterator[tuple[str, str]]:
        """What each table of words makes of an argument, keyed by `table:argument`."""
        for table, words in read_data("templates.toml")["words"].items():
            yield from ((f"{table}:{word}", meaning) for word, meaning in words.items())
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
        role = Role.INLINE + len(self.steps)
        for kind, guard in (("value", Action.IN_VALUE), ("alone", Action.IN_EMPTY_VALUE)):
            for pattern in rule.get(kind, []):
                self.steps += [(guard, 0, 0, 0), *self._steps(pattern), _END]
        for pattern in rule.get("text", []):
            self.steps += [*self._steps(pattern), _END]
        self.steps.append(_END)
        return role

    def _steps(self, pattern: str) -> Iterator[tuple[int, int, int, int]]:
        literal, *parts = _PLACEHOLDER.split(pattern)
        yield Action.TEXT, 0, 0, self._phrase(literal)
        for name, mark, detail, literal in zip(*[iter(parts)] * 4, strict=True):
            position = int(name) if name.lstrip("-").isdigit() else 0
            text = f"{detail}:" if mark in (":", "~") else detail
            yield _ACTIONS[mark], position, self._phrase(name), self._phrase(text)
            if literal:
                yield Action.TEXT, 0, 0, self._phrase(literal)

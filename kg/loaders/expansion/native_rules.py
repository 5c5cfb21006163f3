"""What the scanner would make of a template by its name alone."""

from __future__ import annotations

import re
from functools import lru_cache

from kg.loaders.wikitext.characters import fold
from kg.loaders.wikitext.dialect import Dialect
from kg.loaders.wikitext.kernel.codes import Action, Role, Rule
from kg.loaders.wikitext.template_rules import TemplateRules
from kg.schema.site import Site

_NAMES_KEPT = 1 << 14


class NativeRules:
    def __init__(self, site: Site) -> None:
        self._rules = TemplateRules(Dialect(site))
        self._phrases = list(self._rules.phrases)
        self.coordinates = self._rules.named[Rule.COORD]
        self.role = lru_cache(_NAMES_KEPT)(self._role)

    def has_text(self, title: str) -> bool:
        return self.role(title) >= Role.INLINE

    def stands_in_for_empty_value(self, role: int) -> bool:
        """As a flag's rule does, with the name of its country."""
        return role >= Role.INLINE and self._rules.steps[role - Role.INLINE][0] == Action.IN_EMPTY_VALUE

    def year_position(self, role: int) -> int:
        """Which argument holds the year, if the rule writes a date in an infobox's value, and else 0."""
        if role < Role.INLINE or self._rules.steps[role - Role.INLINE][0] != Action.IN_VALUE:
            return 0
        action, position, _, _ = self._rules.steps[role - Role.INLINE + 1]
        return position if action == Action.NUMBER else 0

    def _role(self, title: str) -> int:
        key = title if title in self._rules.roles else re.sub(r"^[0-9]+", "0", fold(title))
        if key in self._rules.roles:
            return self._rules.roles[key]
        for phrase, anything_before, anything_after, role in self._rules.wildcards:
            text = self._phrases[phrase]
            if (
                text in key
                and (anything_before or key.startswith(text))
                and (anything_after or key.endswith(text))
            ):
                return role
        return Role.UNKNOWN

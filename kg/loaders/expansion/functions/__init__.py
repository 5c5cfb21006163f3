"""The parser functions and variables, under the names that they have in a language."""

from __future__ import annotations

from kg.loaders.expansion.functions import branches, dates, pages, strings, transclusions
from kg.loaders.expansion.functions.calling import ParserFunction, Variable
from kg.loaders.expansion.language import WikiLanguage
from kg.loaders.expansion.syntax import WHITESPACE

# By MediaWiki's id for the magic word, with a # if the function is written with one.
_FUNCTIONS = {
    name: function
    for module in (branches, dates, pages, strings, transclusions)
    for name, function in module.FUNCTIONS.items()
}
_VARIABLES = dates.VARIABLES | pages.VARIABLES | strings.VARIABLES
_MODIFIERS = ("subst", "safesubst", "msg", "raw")


class ParserFunctions:
    def __init__(self, language: WikiLanguage) -> None:
        # A name in which case does not matter is here in lower case.
        self._functions = {name: each for name, each in _FUNCTIONS.items() if name.startswith("#")}
        self._variables: dict[str, Variable] = {}
        self._any_case = set(self._functions)
        for word in language.magic_words():
            mark = "#" if f"#{word}" in _FUNCTIONS else ""
            for written in language.names_of(word):
                name = mark + written.removeprefix("#")
                if not language.is_case_sensitive(word):
                    self._any_case.add(name := name.lower())
                if function := _FUNCTIONS.get(mark + word):
                    self._functions[name] = function
                if variable := _VARIABLES.get(word):
                    self._variables[name] = variable
        self._functions |= dict.fromkeys(["SHORTDESC", "noexternallanglinks"], _FUNCTIONS["defaultsort"])
        self._modifiers = {name.lower() for word in _MODIFIERS for name in language.names_of(word)}

    def find(self, name: str) -> ParserFunction | None:
        return self._functions.get(name) or self._functions.get(self._folded(name))

    def find_variable(self, name: str) -> Variable | None:
        return self._variables.get(name) or self._variables.get(self._folded(name))

    def without_modifiers(self, name: str) -> str:
        """A `subst:` that was saved is read as a plain call, as the scanner reads it."""
        prefix, colon, rest = name.partition(":")
        return rest.lstrip(WHITESPACE) if colon and prefix.lower() in self._modifiers else name

    def _folded(self, name: str) -> str:
        return folded if (folded := name.lower()) in self._any_case else name

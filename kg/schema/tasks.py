"""The words by which tasks are sorted and picked."""

from typing import Literal

Priority = Literal["high", "normal", "low"]
Status = Literal["open", "assigned", "accepted", "declined", "done"]
SuggestionKind = Literal["range", "mapping", "duplicate", "missing", "match", "translation", "fact"]
Kind = Literal["todo", "automatic", "review", SuggestionKind]
View = Literal["all", "mine", "delegated", "shared", "help"]
Source = Literal["ranges", "translations", "ontology", "matches", "facts"]

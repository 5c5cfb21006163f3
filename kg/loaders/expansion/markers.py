"""Strip markers, which stand for extension tags while the text around them is worked on."""

from __future__ import annotations

import re
from collections.abc import Callable

from kg.loaders.expansion.syntax import ExtensionTag

# Modules know this form.
MARKER = re.compile("(\x7f'\"`UNIQ--[a-z]+-[0-9A-F]{8}-QINU`\"'\x7f)")


class StripMarkers:
    """The same tag gets the same marker, so that a result which holds one can serve another page."""

    def __init__(self) -> None:
        self._markers: dict[ExtensionTag, str] = {}
        self._tags: dict[str, ExtensionTag] = {}
        self._issued = 0
        self.characters = 0

    def strip(self, tag: ExtensionTag) -> str:
        if (marker := self._markers.get(tag)) is None:
            self._issued += 1
            marker = f"\x7f'\"`UNIQ--{tag.name}-{self._issued & 0xFFFFFFFF:08X}-QINU`\"'\x7f"
            self._markers[tag], self._tags[marker] = marker, tag
            self.characters += len(marker) + len(tag.attributes) + len(tag.content or "")
        return marker

    def unstrip(self, text: str, restore: Callable[[ExtensionTag], str]) -> str:
        if "\x7f" not in text:
            return text
        return MARKER.sub(lambda found: restore(tag) if (tag := self._tags.get(found[0])) else "", text)

    def clear(self) -> None:
        self._markers, self._tags, self.characters = {}, {}, 0


def around_markers(text: str, change: Callable[[str], str]) -> str:
    """Change all but the markers."""
    return "".join(piece if index % 2 else change(piece) for index, piece in enumerate(MARKER.split(text)))


def without_markers(text: str) -> str:
    return MARKER.sub("", text)

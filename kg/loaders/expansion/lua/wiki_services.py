"""What the Lua library asks about frames and the wiki. A public method answers the question of its name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from kg.loaders.expansion.lua.host import WITHOUT_SUBPAGES, Host, ModuleFrame, PageName, ScriptError
from kg.loaders.expansion.lua.json_reading import lua_key, read_json
from kg.loaders.expansion.syntax import WHITESPACE
from kg.loaders.wikitext.dialect import read_data
from kg.schema.site import MODULE, Namespace

_PROJECT = 4
# MediaWiki saves no longer page. Compiling some statements takes time that grows with the square of this.
_LONGEST_MODULE = 2 << 20
_ERROR = re.compile(r'<strong class="error">(.*)</strong>')


class WikiServices:
    """Lua knows a frame by its number, and passes a table as its names and values in turn."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._frames: list[ModuleFrame] = []

    @contextmanager
    def running(self, frame: ModuleFrame) -> Iterator[int]:
        """Gives the frame of a call a number, which is 0 unless the call is inside another."""
        number = self._number(frame)
        try:
            yield number
        finally:
            del self._frames[number:]

    def _number(self, frame: ModuleFrame) -> int:
        self._frames.append(frame)
        return len(self._frames) - 1

    def argument(self, frame: int, name: str) -> str | None:
        return self._frames[frame].argument(name)

    def arguments(self, frame: int) -> dict[str | int, str]:
        return {lua_key(name): value for name, value in self._frames[frame].arguments().items()}

    def parent(self, frame: int) -> int | None:
        parent = self._frames[frame].parent
        return None if parent is None else self._number(parent)

    def frame_title(self, frame: int) -> str:
        return self._frames[frame].title

    def new_child(self, frame: int, title: str | None, *flat: str) -> int:
        parent = self._frames[frame]
        return self._number(parent.new_child(title or parent.title, _template_arguments(flat)))

    def empty_frame(self, title: str) -> int:
        return self.new_child(0, title)

    def preprocess(self, frame: int, wikitext: str) -> str:
        return self._frames[frame].preprocess(wikitext)

    def expand_template(self, frame: int, title: str, *flat: str) -> str:
        return self._frames[frame].expand_template(title, _template_arguments(flat))

    def call_parser_function(self, frame: int, name: str, *flat: str) -> str:
        named = _paired(flat)
        numbers = sorted(key for key in map(lua_key, named) if isinstance(key, int))
        name, colon, first = name.partition(":")
        positional = [first] * bool(colon) + [named.pop(str(number)) for number in numbers]
        if not positional:
            raise ScriptError("callParserFunction: at least one unnamed parameter is required")
        return self._frames[frame].call_parser_function(name, positional, dict(sorted(named.items())))

    def parser_function(self, name: str, *positional: str) -> str:
        text = self._frames[0].call_parser_function(name, positional, {})
        if fault := _ERROR.fullmatch(text):
            raise ScriptError(fault[1])
        return text

    def unstrip_nowiki(self, text: str) -> str:
        return self._host.unstrip_nowiki(text)

    def now(self) -> int:
        return int(self._host.now.timestamp())

    def site(self) -> dict[str, object]:
        site = self._host.site
        canonical = {id: name for name, id in reversed(read_data("prefixes.toml")["namespaces"].items())}
        names = canonical | site.namespaces | {0: ""}
        return {
            "dbname": site.dbname,
            "language": site.language_tag,
            "name": names[_PROJECT],
            "server": f"//{site.host}",
            "is_case_sensitive": site.case_sensitive,
            "namespaces": [
                {
                    "id": id,
                    "name": name,
                    "canonical": canonical.get(id, name),
                    "has_subpages": id not in WITHOUT_SUBPAGES,
                }
                for id, name in sorted(names.items())
            ],
        }

    def namespace_named(self, name: str) -> int | None:
        page = self._host.parse_title(f"{name}:X", Namespace.MAIN)
        return page.namespace if page and page.text == "X" and not page.interwiki else None

    def parse_title(self, text: str, namespace: int) -> PageName | None:
        return self._host.parse_title(text, namespace)

    def current_title(self) -> str:
        return self._host.current_page().text

    def current_namespace(self) -> int:
        return self._host.current_namespace()

    def page_reads(self) -> int:
        return self._host.page_reads

    def exists(self, namespace: int, text: str) -> bool:
        return self._host.exists(PageName(namespace, text))

    def source(self, namespace: int, text: str) -> str | None:
        return self._host.source(PageName(namespace, text))

    def redirect_target(self, namespace: int, text: str) -> PageName | None:
        return self._host.redirect_target(PageName(namespace, text))

    def module(self, name: str) -> tuple[str, str] | None:
        """Its title and its text."""
        page = self._host.parse_title(name, Namespace.MAIN)
        if not page or page.namespace != MODULE or (source := self._host.source(page)) is None:
            return None
        if len(source) > _LONGEST_MODULE:
            raise ScriptError(f"{name} is too long.")
        return f"{self._host.site.namespaces.get(MODULE, 'Module')}:{page.text}", source

    def json_page(self, name: str) -> object:
        page = self._host.parse_title(name, Namespace.MAIN)
        if not page or (source := self._host.source(page)) is None:
            raise ScriptError(f"bad argument #1 to 'mw.loadJsonData' ('{name}' is not a valid JSON page)")
        return read_json(source)

    def decode_json(self, text: str, keeps_keys: bool, is_lenient: bool) -> object:
        return read_json(text, first_index=0 if keeps_keys else 1, is_lenient=is_lenient)

    def message(self, key: str) -> str | None:
        return self.parser_function("int", key) or None

    def recase(self, function: str, text: str) -> str:
        # A parser function trims its argument.
        core = text.strip() if function in ("lc", "uc") else text[:1].strip()
        return text.replace(core, self.parser_function(function, core), 1)

    def format_date(self, code: str, pattern: str, time: str) -> str:
        return pattern.replace(pattern.strip(), self.parser_function("#time", pattern.strip(), time, code), 1)


def _paired(flat: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(flat[::2], flat[1::2], strict=True))


def _template_arguments(flat: tuple[str, ...]) -> dict[str, str]:
    """As in wikitext, those with names are trimmed."""
    return {
        name.strip(WHITESPACE): value if isinstance(lua_key(name), int) else value.strip(WHITESPACE)
        for name, value in _paired(flat).items()
    }

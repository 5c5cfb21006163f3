"""What the sandbox asks of the expander that runs it.

Any method here may run another module. A `ScriptError` that it raises is an error that the script may catch.
Any other exception ends the script, whatever `pcall` it is in.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from kg.loaders.expansion.limits import Meter
from kg.schema.site import Namespace, Site

WITHOUT_SUBPAGES = {-2, -1, Namespace.MAIN, 6, Namespace.CATEGORY}
"""Media, Special and File are among them."""


class ScriptError(Exception):
    """A module is missing or malformed, or raised an error."""


class PageName(NamedTuple):
    """A title, normalised, in its parts."""

    namespace: int
    text: str
    """Without the namespace, and with spaces for underscores."""
    fragment: str = ""
    interwiki: str = ""


class ModuleFrame(Protocol):
    """The arguments of one call. The names of positional ones are "1", "2" and so on."""

    @property
    def title(self) -> str:
        """The full title of the module, template or page whose text is being expanded.

        Reading that of the page counts in `Host.page_reads`.
        """

    @property
    def parent(self) -> ModuleFrame | None:
        """The frame in which the call stands."""

    def argument(self, name: str) -> str | None:
        """One argument, which is expanded no earlier than this."""

    def arguments(self) -> Mapping[str, str]:
        """All arguments, expanded, in the order of the call."""

    def preprocess(self, wikitext: str) -> str:
        """Expands wikitext, in which `{{{1}}}` is an argument of this frame."""

    def expand_template(self, title: str, arguments: Mapping[str, str]) -> str:
        """Transcludes a page, named as between braces, with arguments that are neither expanded nor trimmed.

        Raises a `ScriptError` if it is missing.
        """

    def call_parser_function(self, name: str, positional: Sequence[str], named: Mapping[str, str]) -> str:
        """Calls `#if`, `formatnum` or the like with arguments that are not expanded again.

        The first positional one follows the colon. Raises a `ScriptError` if there is no such function.
        """

    def new_child(self, title: str, arguments: Mapping[str, str]) -> ModuleFrame:
        """A frame whose parent this is, with arguments that are neither expanded nor trimmed."""


class Host(Protocol):
    """The wiki whose modules are run."""

    @property
    def site(self) -> Site: ...

    @property
    def now(self) -> datetime:
        """When the dump was made, in UTC."""

    @property
    def meter(self) -> Meter: ...

    @property
    def page_reads(self) -> int:
        """Grows whenever anything, such as `current_page` or `{{PAGENAME}}`, depends on the current page.

        The sandbox keeps a result of `mw.loadData` for other pages only if this stood still meanwhile.
        """

    def current_page(self) -> PageName:
        """The page being expanded. Each call whose result may depend on it asks, and no other does."""

    def current_namespace(self) -> int:
        """That of the current page, which is no read of the page."""

    def parse_title(self, text: str, namespace: int) -> PageName | None:
        """The page that a text names, in `namespace` unless it has a prefix. None if it is no valid title."""

    def source(self, page: PageName) -> str | None:
        """The text of a page as it was saved, without following a redirect. None if it is not at hand."""

    def exists(self, page: PageName) -> bool: ...

    def redirect_target(self, page: PageName) -> PageName | None: ...

    def unstrip_nowiki(self, text: str) -> str:
        """Puts back the content of each `<nowiki>` for which a strip marker stands.

        Modules know markers by MediaWiki's form, with `UNIQ--ref-0000001F-QINU` in the middle.
        """

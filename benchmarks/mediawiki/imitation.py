"""Our expander with the oracle's interface, on pages that are held in memory."""

import re
from datetime import UTC, datetime

from kg.loaders.expansion.context import ExpandedPage, WikiContext
from kg.loaders.expansion.expander import Expander
from kg.loaders.expansion.preprocessor import preprocess
from kg.schema.site import Namespace

_REDIRECT = re.compile(r"#REDIRECT \[\[(.*)\]\]")


class Imitation:
    def __init__(self, site, now=datetime(2020, 2, 3, 4, 5, 6, tzinfo=UTC)):
        self._texts = {}
        self.context = WikiContext(site, now, self)
        self.expander = Expander(self.context)

    def save(self, pages):
        """A page must be saved before its first use, and only once."""
        self._texts |= {self._name(title)[:2]: text for title, text in pages.items()}

    def expand(self, wikitext, title="Test"):
        self.context.turn_to(ExpandedPage(self._name(title)))
        return self.context.markers.unstrip(self.expander.expand(preprocess(wikitext)), str)

    def exists(self, page):
        return page[:2] in self._texts

    def source(self, page):
        return self._texts.get(page[:2])

    def redirect_target(self, page):
        redirect = _REDIRECT.match(self.source(page) or "")
        return redirect and self._name(redirect[1])

    def _name(self, title):
        return self.context.parse_title(title, Namespace.MAIN)

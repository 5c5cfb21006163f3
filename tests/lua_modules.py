"""A wiki in memory, on which tests run Lua."""

import itertools

from benchmarks.mediawiki.imitation import Imitation
from kg.loaders.expansion.lua.sandbox import Sandbox
from kg.schema.site import Site


class LuaWiki(Imitation):
    def __init__(self, pages=(), lang="en", **limits):
        super().__init__(Site(lang))
        self.context.sandbox = Sandbox(self.context, **limits)
        self.save(dict(pages))
        self._numbers = itertools.count()

    def run(self, body, arguments="", title="Test"):
        """Invokes a new module's function, which has this body and a `frame`."""
        name = f"M{next(self._numbers)}"
        self.save({f"Module:{name}": f"return {{f = function(frame) {body} end}}"})
        return self.expand(f"{{{{#invoke:{name}|f{arguments}}}}}", title)

"""The one object through which programs use a knowledge base."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.api.browsing import Browsing
from kg.api.building import Building
from kg.api.checking import Checking
from kg.api.dictionary import Naming
from kg.api.explaining import Explaining
from kg.api.exporting import Exporting
from kg.api.facts import Ranking
from kg.api.keywords import Keywords
from kg.api.matching import Matching
from kg.api.pages import Pages
from kg.api.querying import Querying
from kg.api.relatedness import Relatedness
from kg.api.roles import Roles
from kg.api.search import Searching
from kg.api.servers import Servers
from kg.api.signing_in import SigningIn
from kg.api.subsetting import Subsetting
from kg.api.summary import Summary
from kg.api.terms import Terms
from kg.api.translation import Translating

if TYPE_CHECKING:
    from kg.api.categories import Categories
    from kg.tasks import Tasks


class Wiki(
    Summary,
    Pages,
    Browsing,
    Querying,
    Keywords,
    Relatedness,
    Explaining,
    Searching,
    Roles,
    Terms,
    Ranking,
    Translating,
    Matching,
    Naming,
    Exporting,
    Building,
    Checking,
    Subsetting,
    Servers,
    SigningIn,
):
    """An open knowledge base. It keeps showing the state that it opened, whatever is loaded later.

    `kb` is its folder: by default the one in `KG_KB`, else `./kb`. `lang` picks one of its wikis.
    With `engine="cypher"`, algorithms walk the property graph in place of the link index.
    With `neo4j`, they and Cypher queries run on that server. With `endpoint`, SPARQL queries run on that one,
    in its `graph` and within `timeout` seconds.
    """

    @property
    def categories(self) -> Categories:
        from kg.api.categories import Categories

        return Categories(self._graph, self._catalog)

    @property
    def tasks(self) -> Tasks:
        """To-dos and reviews, as the local person has them."""
        from kg.tasks import Tasks

        return Tasks(self)

    def __repr__(self) -> str:
        languages = ", ".join(site.lang for site in self._manifest.sites)
        return f"<Wiki of {self._manifest.totals()['articles']:,} articles in {languages}>"


open = Wiki

"""The tools that say what is central, what belongs together, and what changed."""

from typing import Annotated, Any

from pydantic import Field

from kg.algorithms.communities.options import CommunityMapOptions
from kg.api.changes import Changed, ChangeOptions
from kg.api.ranking import Centrality, RankOptions
from kg.web.calling import in_a_worker
from kg.web.guarded.runner import QueryRunner
from kg.web.mcp.pages import Answer, Lang, Limit, Title
from kg.web.options import MOST_ROWS, in_body
from kg.web.wiki_pool import WikiPool


class WholeWikiTools:
    def __init__(self, wikis: WikiPool, runner: QueryRunner) -> None:
        self._wikis, self._runner = wikis, runner

    def _call(self, lang: str | None, name: str, /, **options: Any) -> Any:
        with self._wikis.wiki(lang) as wiki:
            return in_a_worker(self._runner.run, wiki, name, **options)

    def rank(
        self,
        seed: Annotated[tuple[Title, ...], Field(max_length=100)] = (),
        method: Centrality = in_body(RankOptions, "method"),
        category: str | None = in_body(RankOptions, "category"),
        of_class: str | None = in_body(RankOptions, "of_class"),
        community: int | None = in_body(RankOptions, "community"),
        limit: int = in_body(RankOptions, "limit", le=MOST_ROWS),
        lang: Lang = None,
    ) -> Answer:
        """List the most central articles, by PageRank. With `seed` titles, it is as seen from those pages."""
        within = {"category": category, "of_class": of_class, "community": community}
        return {"rows": list(self._call(lang, "rank", seed=seed, method=method, limit=limit, **within))}

    def communities(
        self, limit: int = in_body(CommunityMapOptions, "limit", default=20, le=MOST_ROWS), lang: Lang = None
    ) -> Answer:
        """List the largest groups of articles that link mostly to each other. `rank` lists more of one."""
        return {"rows": list(self._call(lang, "community_map", limit=limit).communities)}

    def changes(
        self,
        of: Changed = in_body(ChangeOptions, "of"),
        limit: Limit = 100,
        offset: int = in_body(ChangeOptions, "offset"),
        lang: Lang = None,
    ) -> Answer:
        """List what the last load of a dump added, edited, renamed and removed."""
        return {"rows": list(self._call(lang, "changes", of=of, limit=limit, offset=offset))}

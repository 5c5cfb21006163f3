"""The options of the map of the communities."""

from kg.options import Options, option

MOST_PAGES = 50


class CommunityMapOptions(Options):
    limit: int = option(default=50, min=1, help="How many of the largest communities to give.")
    pages: int = option(default=10, min=0, max=MOST_PAGES, help="How many of each one's pages to give.")

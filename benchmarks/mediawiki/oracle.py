"""A MediaWiki in a temporary folder, run by one PHP process with no web server.

It needs Debian's `mediawiki`, `php-cli`, `php-sqlite3` and `php-luasandbox`.

    with mediawiki(Site("en")) as wiki:
        wiki.save({"Template:Hello": "Hello, {{{1}}}!", "Oslo": "{{Hello|[[Norway]]}}"})
        wiki.expand("{{Hello|world}}")
        wiki.render("Oslo").html
"""

import json
import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from kg.loaders.compression import unpack
from kg.loaders.wikitext.prefixes import interwiki_prefixes, language_codes

INSTALLATION = Path("/usr/share/mediawiki")


@dataclass(frozen=True)
class Rendering:
    html: str
    categories: list[str]
    links: list[str]
    seconds: float
    """The processor time that parsing took."""


class MediaWiki:
    def __init__(self, process):
        self._process = process

    def save(self, pages):
        """Stores texts by their full titles, as an import does: as they are, and without rendering them."""
        self._ask("save", list(pages.items()))

    def save_dump(self, path):
        with unpack(path) as stream:
            pages = etree.iterparse(stream, tag="{*}page")
            self.save({page.findtext("{*}title"): page.findtext(".//{*}text") or "" for _, page in pages})

    def expand(self, wikitext, title="Test"):
        """The wikitext with its templates expanded, as on a page of that title."""
        return self._ask("expand", title, wikitext)

    def render(self, title):
        return Rendering(**self._ask("render", title))

    def _ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line.startswith("["):
            raise RuntimeError(f"MediaWiki failed to {request[0]}: {line}")
        return json.loads(line)[0]


@contextmanager
def mediawiki(site):
    """An empty wiki with the language, namespaces and host of a `Site`."""
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        _create_database(Path(folder, "wiki.sqlite"), site)
        settings = {
            "folder": folder,
            "language": site.language_tag,
            "host": site.host or "wiki.invalid",
            "namespaces": site.namespaces,
            "case_sensitive": site.case_sensitive,
        }
        with subprocess.Popen(
            ["php", here / "oracle.php", "--conf", here / "settings.php"],
            env=os.environ | {"MW_INSTALL_PATH": str(INSTALLATION), "KG_WIKI": json.dumps(settings)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield MediaWiki(process)
            finally:
                process.kill()


def _create_database(path, site):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.executescript((INSTALLATION / "maintenance/sqlite/tables-generated.sql").read_text())
        database.execute("INSERT INTO site_stats VALUES (1, 1, 1, 1, 1, 1, 1)")
        database.executemany(
            "INSERT INTO interwiki (iw_prefix, iw_url, iw_api, iw_wikiid, iw_local) VALUES (?, ?, '', '', 0)",
            [(each, f"//{each}.invalid/$1") for each in {*language_codes(), *interwiki_prefixes(site)}],
        )

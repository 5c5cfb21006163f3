import pytest
from full.browser import browse, chromium, enriched_example, own_wiki, url  # noqa: F401
from full.servers import (  # noqa: F401
    _fuseki_process,
    _virtuoso_process,
    empty_neo4j,
    fuseki,
    imported_ltgwiki,
    index_virtuoso,
    isql,
    spare_neo4j,
    virtuoso,
)
from shared_data import DUMPS, LTGWIKI

import kg


@pytest.fixture(scope="session")
def reference(tmp_path_factory):
    """The reference corpus, shared by all tests: load nothing into it."""
    with kg.load(
        DUMPS / "enwiki-sample", kb=tmp_path_factory.mktemp("reference") / "kb", stores=False
    ) as wiki:
        yield wiki


@pytest.fixture(scope="session")
def ltgwiki(tmp_path_factory):
    with kg.load(LTGWIKI, kb=tmp_path_factory.mktemp("ltgwiki") / "kb") as wiki:
        yield wiki

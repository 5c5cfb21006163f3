"""Generated templates and modules give what they give in MediaWiki."""

import pytest

from benchmarks.mediawiki.agreement import KINDS, differences


@pytest.mark.parametrize("kind", KINDS)
def test_generated_cases_agree(kind):
    assert differences(kind, range(2000)) == []

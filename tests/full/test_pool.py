"""Calls in worker processes."""

import itertools
from contextlib import closing
from operator import methodcaller

from kg.runtime.pool import map_held


def test_results_come_in_order_and_calls_are_drawn_only_a_little_ahead():
    widths = itertools.count()
    calls = (methodcaller("zfill", width) for width in widths)
    with closing(map_held(str, calls, 2, None)) as results:
        assert list(itertools.islice(results, 30)) == ["0" * width for width in range(30)]
    assert next(widths) < 40

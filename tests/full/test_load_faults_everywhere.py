import pytest
from load_faults import check_full_disk, check_interrupt, check_random_kills, check_random_order, stores_for
from processes import STAGES, finish, run, started

import kg

BEFORE_PUBLISHING = [stage for stage in STAGES if stage != "tidying"]


@pytest.fixture
def kb(tmp_path, write_dump):
    kg.load(write_dump({"First": "[[Page 1]]"}), kb=tmp_path / "kb", stores=False).close()
    return tmp_path / "kb"


@pytest.fixture
def pages(write_dump):
    return write_dump({f"Page {n}": f"[[Page {n + 1}]] " + "word " * 50 for n in range(30)})


@pytest.mark.parametrize("stage", BEFORE_PUBLISHING)
def test_a_full_disk(kb, pages, stage):
    check_full_disk(kb, pages, stage)


@pytest.mark.parametrize("stage", BEFORE_PUBLISHING)
def test_ctrl_c(kb, pages, stage):
    check_interrupt(kb, pages, stage)


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_load_goes_on(kb, pages, stage):
    command = ("load", pages, "--kb", kb, "--workers", 1, stores_for(stage))
    assert run(*command, action="kill", at=stage)[0] == -9
    with kg.open(kb) as wiki:
        assert wiki.info().articles == (31 if stage == "tidying" else 1)
    # It would be killed again if it wrote the first part again.
    status, messages = run(*command, action="kill", at=r"open .*loading.*draft-.*000000\.parquet")
    assert status == 0
    assert ("loaded already" if stage == "tidying" else "Resuming") in messages
    with kg.open(kb) as wiki:
        assert wiki.page("Page 29").links[0].target == "Page 30"
    assert [len(list(kb.glob(each))) for each in ("tables/*", "derived/*", "**/.draft-*")] == [2, 1, 0]


@pytest.mark.parametrize("seed", range(3))
def test_a_load_killed_at_random_points_gives_the_same_tables(tmp_path, seed):
    check_random_kills(tmp_path, seed, kills=4)


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_loading_changes_nothing(tmp_path, load, seed):
    check_random_order(tmp_path, load, seed)


def test_a_second_load_waits_and_readers_do_not(kb, pages, write_dump):
    with started("load", pages, "--kb", kb, "--no-stores", action="pause", at="publishing") as first:
        assert first.stdout.readline() == "paused\n"
        with started("load", write_dump({"Third": ""}), "--kb", kb, "--no-stores") as second:
            assert second.stderr.readline().startswith("Waiting for another load")
            with kg.open(kb) as reader:
                assert reader.info().articles == 1
                assert (finish(first)[0], finish(second)[0]) == (0, 0)
                assert reader.page("First").links[0].target == "Page 1"
    with kg.open(kb) as wiki:
        assert wiki.info().articles == 32

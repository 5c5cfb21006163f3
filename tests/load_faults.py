"""What must hold however a load goes. The quick tests check a few cases, and the full ones many."""

import random
import re

from mixed_sources import contents, write_sources
from processes import run

import kg


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def only_message(messages):
    """Anything that a library or a traceback printed would be a further line."""
    [line] = messages.splitlines()
    assert line.startswith("kg: ")
    return line


def stores_for(stage):
    return "--stores" if stage in ("graph", "rdf") else "--no-stores"


def check_full_disk(kb, dump, stage):
    before = files_in(kb)
    status, messages = run("load", dump, "--kb", kb, stores_for(stage), action="fill", at=stage)
    assert status == 1, messages
    assert "too large" in only_message(messages)
    assert files_in(kb) == before


def check_interrupt(kb, dump, stage, action="interrupt"):
    before = files_in(kb)
    status, messages = run("load", dump, "--kb", kb, stores_for(stage), action=action, at=stage)
    assert (status, messages) == (130, "kg: Interrupted. The knowledge base is as it was.\n")
    assert files_in(kb).items() >= before.items()


def check_random_order(folder, load, seed):
    sources, chance = write_sources(folder, seed), random.Random(seed)
    expected = contents(load(sources))
    # A link table is refused without the tables that give its ids a meaning.
    tables = [path for path in sources if path.suffix == ".sql"]
    others = [path for path in sources if path not in tables]
    chance.shuffle(others)
    batches = [others[:1], others[1:3], others[3:], chance.sample(tables, len(tables))]
    for batch in chance.sample(batches, len(batches)):
        wiki = load(batch, kb=folder / "kb")
    assert contents(wiki) == expected


def check_random_kills(folder, seed, kills):
    sources = write_sources(folder, seed)
    chance = random.Random(seed)
    kb, whole = folder / "kb", folder / "whole"
    assert run("load", *sources, "--kb", whole, "--no-stores")[0] == 0
    for _ in range(kills):
        trap = {"action": "kill", "at": re.escape(str(kb)), "count": chance.randrange(1, 250)}
        assert run("load", *sources, "--kb", kb, "--no-stores", **trap)[0] in (0, -9)
    assert run("load", *sources, "--kb", kb, "--no-stores")[0] == 0
    with kg.open(kb) as resumed, kg.open(whole) as expected:
        assert contents(resumed) == contents(expected)
        assert resumed.info() == expected.info()
        assert [resumed.page(f"P{n}") for n in range(24)] == [expected.page(f"P{n}") for n in range(24)]
    assert len(files_in(kb)) == len(files_in(whole))

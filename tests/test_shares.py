"""Workers that each read a share of a dump must arrive at the chunks that one machine cuts."""

import bz2
import gzip
import random
import sys
from itertools import pairwise

import pytest
from dumps import dump

import kg
from kg.loaders import shares
from kg.loaders.compression import unpack
from kg.loaders.xml import reader


def pieces(path, size):
    stop = path.stat().st_size
    return [shares.read_share(path, range(start, min(start + size, stop))) for start in range(0, stop, size)]


def packed(chance, content, streams):
    cuts = [0, *sorted(chance.choices(range(len(content)), k=streams - 1)), len(content)]
    return b"".join(bz2.compress(content[a:b], 1) for a, b in pairwise(cuts))


@pytest.mark.parametrize(
    ("streams", "length", "share"), [(1, 450_000, 70_001), (3, 450_000, 9_999), (40, 900, 7)]
)
def test_shares_of_a_bzip2_file_add_up_to_its_content(tmp_path, streams, length, share):
    chance = random.Random(streams)
    content = chance.randbytes(length // 2).hex().encode()
    (tmp_path / "file").write_bytes(packed(chance, content, streams) + bz2.compress(b""))
    found = pieces(tmp_path / "file", share)
    assert b"".join(found) == content
    assert sum(map(bool, found)) > 2


def test_a_damaged_file_never_gives_other_content(tmp_path, capfd):
    chance = random.Random(0)
    content = chance.randbytes(200).hex().encode()
    whole, refused = packed(chance, content, 4), 0
    for place in range(3, len(whole)):
        damaged = bytearray(whole)
        damaged[place] ^= 1 << chance.randrange(8)
        (tmp_path / "file").write_bytes(damaged)
        try:
            assert b"".join(pieces(tmp_path / "file", 150)) == content, place
        except shares.ShareError:
            refused += 1
    assert refused > len(whole) * 0.8
    assert capfd.readouterr().err == ""


def test_gzip_has_no_shares(tmp_path):
    (tmp_path / "file").write_bytes(gzip.compress(b"text"))
    assert shares.shares_of(tmp_path / "file") == []


@pytest.mark.parametrize("seed", range(20))
def test_outlines_give_the_chunks_of_a_reading_from_the_start(tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(reader, "_CHUNK_BYTES", chance.choice([1, 50, 300, 2000]))
    content = dump({f"P{n}": "x" * chance.randrange(600) for n in range(chance.randrange(12))}).encode()
    (path := tmp_path / "dump.xml").write_bytes(content)
    xml = reader.XmlReader(path, content, None)
    outlines = map(reader.outline_of, pieces(path, chance.choice([3, 7, 64, 1000])))
    with unpack(path) as stream:
        expected = list(xml.chunks(stream))
    assert [
        xml.chunk_of([content[s.start : s.stop]], is_last) for s, is_last in xml.spans(outlines)
    ] == expected


def test_a_scheduler_needs_the_extra(tmp_path, write_dump, monkeypatch):
    monkeypatch.setitem(sys.modules, "dask", None)
    with pytest.raises(kg.KgError, match=r"wiki-kg\[cluster\]"):
        kg.load(write_dump({"A": ""}), kb=tmp_path / "kb", scheduler="tcp://127.0.0.1:1")
    assert not (tmp_path / "kb").exists()

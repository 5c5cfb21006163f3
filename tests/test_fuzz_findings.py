"""What `benchmarks.fuzz` has found. Quadratic work on inputs of these sizes would not end."""

import pytest
from sql_dumps import write_table

import kg
from kg.algorithms.tagging.conll import read_tagged
from kg.loaders.compression import unpack
from kg.loaders.inputs import find_inputs
from kg.loaders.sql import reader
from kg.rows.reading import read_table


def scanned(path):
    [file] = find_inputs([path], "en")
    with unpack(path) as stream:
        return [file.reader.scan(chunk, "part").tables for chunk in file.reader.chunks(stream)]


def test_a_long_iri_that_needs_repair(tmp_path):
    (tmp_path / "long.nt").write_text(f"<urn:a> <urn:p> <http://example.org/{'a' * 2_000_000}[> .\n")
    [tables] = scanned(tmp_path / "long.nt")
    assert tables["triples"]["object"][0].as_py().endswith("aaa%5B>")


def test_a_run_of_carriage_returns_in_conll():
    tagged = read_tagged("a O\r\r\nb O" + "\r" * 500_000 + "c O", "the text")
    assert tagged.sentences.to_pylist() == [["a", "b"], ["c"]]


def test_the_day_of_a_dump_is_read_wherever_a_chunk_ends(tmp_path, monkeypatch):
    path = write_table(tmp_path, "langlinks", [(1, "fr", "A")], completed=" on 2026-01-02")
    for size in range(20, 200, 7):
        monkeypatch.setattr(reader, "_CHUNK_BYTES", size)
        days = [tables[reader.COMPLETION] for tables in scanned(path) if reader.COMPLETION in tables]
        assert [each.to_pylist() for each in days] == [[{"day": "20260102"}]], size


def test_a_table_of_too_many_columns_is_refused(tmp_path):
    (tmp_path / "wide.csv").write_text("a," * 100_000)
    with pytest.raises(kg.InputError, match="16,384"):
        read_table(tmp_path / "wide.csv")

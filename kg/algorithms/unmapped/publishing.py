"""Writes an enrichment as files that others can load and read."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.unmapped.kinds import ERRORS
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.algorithms.unmapped.proposals import proposed_mappings
from kg.algorithms.unmapped.statements import FINDINGS, stated_findings, unmapped_summary
from kg.destinations import check_output_folder, check_outputs, check_place, output_file
from kg.errors import KgError
from kg.loaders.mappings.files import MappingPage, plain_text
from kg.loaders.mappings.library import current_pages
from kg.rows import Rows
from kg.rows.aligned import aligned_lines
from kg.rows.writing import write_csv
from kg.schema.rdf import PREFIXES, term
from kg.stores.folder import Generation
from kg.stores.rdf.triples import n_quads
from kg.stores.tables import Tables, quote

_OURS = PREFIXES["kg"]
_MAPPINGS = "proposed-mappings.txt"
_CONTENTS = {
    "types.nt": "the classes of articles, red links and names",
    "facts.nt": "the facts of unmapped keys, and the values of each template's own properties",
    "ranges.nt": "ranges and domains (in `schema:` if no safe axioms), and what templates describe",
    _MAPPINGS: "proposed mappings, in the syntax of the mappings wiki, which `kg load` reads",
    "errors.csv": "likely errors, the likeliest first",
}
_REPORT, _HEADING = "report.md", "# An enrichment of DBpedia"
_OF_THE_SCHEMA = (
    *map(term, ("rdfs:range", "rdfs:domain", "schema:rangeIncludes", "schema:domainIncludes")),
    *map(term, ("rdfs:subPropertyOf", "kg:describes")),
)
_FILE = f"""CASE
    WHEN predicate IN {_OF_THE_SCHEMA} OR starts_with(subject, '<{_OURS}property:') THEN 'ranges.nt'
    WHEN predicate IN {(term("rdf:type"), term("rdfs:label"))} THEN 'types.nt' ELSE 'facts.nt' END"""


def published_files(generation: Generation, folder: Path) -> list[Path]:
    """Those that it would write, if the folder is there. One that cannot be used is refused."""
    if not folder.exists():
        check_place(folder)
        check_output_folder(generation, folder)
        return []
    if not folder.is_dir():
        raise KgError(f"{folder} is not a folder. Name one for the files to go in.")
    paths = [folder / name for name in (*_CONTENTS, _REPORT)]
    check_outputs(generation, paths)
    report = folder / _REPORT
    is_ours = report.is_file() and report.read_bytes().startswith(_HEADING.encode())
    if not is_ours and (taken := [path for path in paths if path.exists()]):
        raise KgError(f"{taken[0]} is not from an earlier --publish. Name another folder.")
    return paths


def publish(
    tables: Tables, statements: str, coarse: pa.Table, wiki: MappedWiki | None, folder: Path, base: str | None
) -> None:
    """Write the rows of a query without their scores. `base` takes the place of our own namespace."""
    generation, sizes = tables.generation, {}
    folder.mkdir(exist_ok=True)
    start = quote(f"<{base or _OURS}")
    rebased = ", ".join(
        f"if(starts_with({part}, '<{_OURS}'), {start} || {part}[{len(_OURS) + 2}:], {part}) AS {part}"
        for part in ("subject", "predicate", "object")
    )
    tables.write(f"""
        CREATE TABLE published AS SELECT DISTINCT {rebased}, {_FILE} AS file FROM ({statements})
        WHERE NOT starts_with(subject, '<{FINDINGS}') AND NOT starts_with(subject, '<{_OURS}enrichment:')
    """)
    for name in (name for name in _CONTENTS if name.endswith(".nt")):
        triples = f"SELECT *, NULL::VARCHAR AS graph FROM published WHERE file = '{name}' ORDER BY ALL"
        [(sizes[name],)] = tables.execute(f"SELECT count(*) FROM published WHERE file = '{name}'").fetchall()
        with output_file(generation, folder / name) as file:
            file.writelines(n_quads(tables, triples))
    summaries = [coarse]
    if wiki:
        pages, found = _with_earlier_proposals(wiki), stated_findings(wiki)
        errors = found.filter(pc.is_in(found["kind"], pa.array(ERRORS)))
        with output_file(generation, folder / _MAPPINGS) as file:
            file.write(plain_text(pages).encode())
        with output_file(generation, folder / "errors.csv") as file:
            write_csv([errors], file)
        sizes |= {_MAPPINGS: len(pages), "errors.csv": len(errors)}
        summaries.insert(0, unmapped_summary(wiki))
    with output_file(generation, folder / _REPORT) as file:
        file.write("".join(f"{line}\n" for line in _report(generation, sizes, summaries, wiki)).encode())


def _with_earlier_proposals(wiki: MappedWiki) -> list[MappingPage]:
    """Once loaded, the new file takes the place of the last one of its name."""
    loaded = current_pages(wiki.kb.generation)
    earlier = [page for page in loaded if page.file == _MAPPINGS and page.lang == wiki.kb.lang]
    return list({page.template: page for page in (*earlier, *proposed_mappings(wiki))}.values())


def _report(
    generation: Generation, sizes: dict[str, int], summaries: list[pa.Table], wiki: MappedWiki | None
) -> Iterator[str]:
    yield from [_HEADING, "", "`kg enrich-dbpedia` learned these files from:", ""]
    yield from (f"- `{source.name}`" for source in generation.manifest.sources)
    yield from ["", "They are under the licence of those sources. Some of the statements are wrong."]
    if wiki:
        yield f"What was learned from the mapped part has a confidence of {wiki.threshold} or more."
    yield from ["", "| File | Entries | Content |", "|---|---|---|"]
    yield from (f"| `{name}` | {size:,} | {_CONTENTS[name]} |" for name, size in sizes.items())
    for summary in summaries:
        yield from ["", "```", *aligned_lines(Rows.from_arrow(summary), None), "```"]

"""Scanning a batch of pages, one after another."""

from kg.loaders.wikitext.kernel import (
    abstract,
    addresses,
    columns,
    coordinates,
    grids,
    infoboxes,
    lexicon,
    links,
    names,
    nodes,
    redirects,
    references,
    render,
    transclusions,
    writer,
)
from kg.loaders.wikitext.kernel.codes import Mode, Table
from kg.loaders.wikitext.kernel.state import Scan


def scan_pages(scan: Scan) -> None:
    lexicon.build_index(scan)
    for page in range(len(scan.pages.declared_redirects)):
        _begin_page(scan, page)
        _scan_page(scan)
        _end_page(scan)


def _begin_page(scan: Scan, page: int) -> None:
    wikitext, keys = scan.pages.wikitext, scan.tables.keys
    scan.page = page
    scan.source.resize(0)
    scan.source.extend(wikitext.data, wikitext.offsets[page], wikitext.offsets[page + 1])
    scan.node_at.resize(len(scan.source))
    scan.nodes.resize(0)
    scan.titles.resize(0)
    scan.headings.resize(0)
    scan.found_tables.resize(0)
    scan.is_disambiguation = scan.is_hidden = False
    scan.links_closed = scan.next_greater = 0
    # Tags come first in the lexicon.
    scan.next_closing_tag.resize(1)
    while keys.data[keys.offsets[len(scan.next_closing_tag)]] == Table.TAG:
        scan.next_closing_tag.append(0)


def _scan_page(scan: Scan) -> None:
    result = scan.columns
    nodes.parse(scan, redirects.add_redirect(scan), len(scan.source))
    names.add_all(scan)
    if result.is_redirect[scan.page]:
        # Nothing else of it is shown.
        scan.source.resize(0)
        scan.nodes.resize(0)
    links.find_template_targets(scan)
    addresses.find_all(scan)
    text_start = len(result.text.data)
    text_length = _add_text(scan)
    _add_sections(scan, text_length)
    for index in range(len(scan.nodes)):
        if scan.nodes[index].target_end:
            links.add_link(scan, scan.nodes[index], text_start)
    infoboxes.recognise_by_shape(scan)
    transclusions.add_all(scan)
    references.add_all(scan)
    coordinates.add(scan)
    addresses.add_all(scan, result.external_link, 0, len(scan.source))
    grids.add_tables(scan, 0, 0)


def _add_text(scan: Scan) -> int:
    """Returns its length in code points."""
    writer.begin(scan, Mode.PROSE)
    render.render_block(scan, 0, len(scan.source))
    writer.break_line(scan, False)
    columns.add_written(scan, scan.columns.text)
    abstract.add_abstract(scan)
    return writer.keep(scan)


def _add_sections(scan: Scan, text_length: int) -> None:
    result = scan.columns
    for index in range(len(scan.headings)):
        heading = scan.headings[index]
        writer.begin(scan, Mode.LABEL)
        render.render_inline(scan, heading.start, heading.end)
        columns.add_written(scan, result.heading)
        result.level.append(heading.level)
        result.section_start.append(min(heading.offset, text_length))


def _end_page(scan: Scan) -> None:
    result = scan.columns
    result.is_disambiguation.append(scan.is_disambiguation)
    result.is_hidden.append(scan.is_hidden)
    columns.end_list(result.section_ends, result.heading)
    columns.end_list(result.link_ends, result.target)
    result.formula_ends.append(len(result.formula_end))
    columns.end_list(result.category_ends, result.category)
    columns.end_list(result.template_ends, result.template)
    columns.end_list(result.language_ends, result.language)
    columns.end_list(result.infoboxes.page_ends, result.infoboxes.template)
    columns.end_list(result.transclusions.page_ends, result.transclusions.template)
    columns.end_list(result.file_ends, result.file)
    columns.end_list(result.external_link_ends, result.external_link)
    columns.end_list(result.tables.page_ends, result.tables.caption)
    columns.end_list(result.reference_ends, result.reference_title)

"""Pages that start with `#REDIRECT [[Target]]`."""

from kg.loaders.wikitext.kernel import columns, lexicon, search, titles
from kg.loaders.wikitext.kernel.codes import Byte, Is, Space, Table
from kg.loaders.wikitext.kernel.state import Scan

_LONGEST_WORD = 200


def add_redirect(scan: Scan) -> int:
    """Fill the redirect columns. Returns the position after the redirect's link, or 0 if there is none."""
    source, result = scan.source, scan.columns
    is_declared = scan.pages.declared_redirects[scan.page] != 0
    link = _find_link(scan, is_declared)
    close = search.find_pair(source, link, len(source), Byte.CLOSE_BRACKET, Byte.CLOSE_BRACKET) if link else 0
    has_link = 0 < close < len(source)
    has_target = has_link and _read_target(scan, link, close)
    if has_target:
        titles.append_name(scan, result.redirect_title.data)
    columns.end_string(result.redirect_title)
    result.redirect_namespace.append(scan.namespace if has_target else Space.MAIN)
    result.has_redirect_target.append(has_target)
    result.is_redirect.append(is_declared or has_link)
    return close + 2 if has_link else 0


def _find_link(scan: Scan, is_declared: bool) -> int:
    """Where the target starts, or 0."""
    source = scan.source
    word = search.skip(scan, 0, len(source), Is.WHITE)
    limit = min(len(source), word + _LONGEST_WORD)
    link = search.find_pair(source, word, limit, Byte.OPEN_BRACKET, Byte.OPEN_BRACKET)
    if link == limit:
        return 0
    word_end = search.trim_end(scan, word, link)
    if source[word_end - 1] == Byte.COLON:
        word_end = search.trim_end(scan, word, word_end - 1)
    is_known = lexicon.find_any_case(scan, Table.REDIRECT, source, word, word_end) != lexicon.MISSING
    return link + 2 if is_known or is_declared else 0


def _read_target(scan: Scan, start: int, end: int) -> bool:
    titles.read(scan, start, end, True)
    scan.name = 0
    titles.split(scan, Space.MAIN)
    is_here = scan.namespace != Space.OTHER_WIKI and scan.namespace != Space.OTHER_LANGUAGE
    return is_here and titles.names_a_page(scan)

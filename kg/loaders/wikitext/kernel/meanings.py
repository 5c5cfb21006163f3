"""Deciding what a closed pair of brackets or braces is."""

from kg.loaders.wikitext.kernel import external_links, lexicon, search, titles
from kg.loaders.wikitext.kernel.codes import Byte, Is, Kind, Role, Space, Table
from kg.loaders.wikitext.kernel.state import Scan, WikiNode, Wildcard

_LONGEST_CODE = 4


def classify_link(scan: Scan, node: WikiNode, end: int) -> int:
    """The kind of the `[[...]]` that ends here. NOTHING leaves it as text."""
    node.body_end = end - 2
    stop = titles.read(scan, node.start + 2, node.body_end, True)
    node.body = search.step_over(scan, stop) if stop < node.body_end else stop
    scan.name = 0
    titles.split(scan, Space.MAIN)
    if scan.namespace == Space.FILE and not scan.has_colon:
        titles.keep(scan, node)
        return Kind.FILE if titles.names_a_page(scan) else Kind.ASIDE
    if not scan.is_legal or scan.links_closed > node.links_before:
        return Kind.NOTHING
    if external_links.is_url(scan, search.skip(scan, node.start + 2, end, Is.SPACE)):
        return Kind.NOTHING
    is_tag = not scan.has_colon and (
        scan.namespace == Space.CATEGORY or scan.namespace == Space.OTHER_LANGUAGE
    )
    if not titles.names_a_page(scan):
        return _classify_nameless(scan, is_tag)
    if scan.namespace != Space.MAIN and not is_tag:
        return Kind.OTHER_LINK
    titles.keep(scan, node)
    if scan.namespace == Space.OTHER_LANGUAGE:
        node.meaning = scan.language
        return Kind.LANGUAGE
    if is_tag:
        return Kind.CATEGORY
    node.target, node.target_end = node.title, node.title_end
    return Kind.ARTICLE_LINK


def _classify_nameless(scan: Scan, is_tag: bool) -> int:
    if is_tag:
        return Kind.ASIDE
    spelling = scan.spelling
    is_fragment = len(scan.title) == scan.name and (
        search.find_byte(spelling, 0, len(spelling), Byte.HASH) < len(spelling)
    )
    is_elsewhere = scan.namespace == Space.OTHER_WIKI or scan.namespace == Space.OTHER_LANGUAGE
    return Kind.OTHER_LINK if is_fragment or is_elsewhere or scan.has_template else Kind.NOTHING


def classify_template(scan: Scan, node: WikiNode, end: int) -> int:
    """The kind of the `{{...}}` that ends here."""
    node.body_end = end - 2
    name = search.skip_with_comments(scan, node.start + 2, node.body_end, Is.WHITE)
    node.body = titles.read(scan, name, node.body_end, False)
    scan.name = 0
    stated_role = Role.UNKNOWN.value
    modifier = titles.find_prefix(scan, Table.MODIFIER)
    while modifier != lexicon.MISSING:
        stated_role = scan.tables.numbers[modifier]
        titles.pass_prefix(scan)
        modifier = titles.find_prefix(scan, Table.MODIFIER)
    entry = titles.find_prefix(scan, Table.FUNCTION)
    if entry != lexicon.MISSING:
        node.body = search.find_outside(scan, name, node.body_end, Is.COLON)
    elif node.body == node.body_end:
        entry = lexicon.find_exact(scan, Table.VARIABLE, scan.title, scan.name, len(scan.title))
    if entry != lexicon.MISSING:
        node.meaning = scan.tables.numbers[entry]
        return Kind.FUNCTION
    titles.split(scan, Space.TEMPLATE)
    if scan.namespace != Space.TEMPLATE or not titles.names_a_page(scan):
        return Kind.FUNCTION
    titles.keep(scan, node)
    node.is_expanded = stated_role != Role.UNKNOWN
    node.meaning = stated_role if stated_role else _role(scan)
    note_role(scan, node.meaning)
    return Kind.TEMPLATE


def note_role(scan: Scan, role: int) -> None:
    if role == Role.DISAMBIGUATION:
        scan.is_disambiguation = True
    elif role == Role.HIDDEN_CATEGORY:
        scan.is_hidden = True


def _role(scan: Scan) -> int:
    title, tables = scan.title, scan.tables
    # The code of a country counts only in capitals: {{COL}} is Colombia, and {{col}} a column.
    if len(title) - scan.name <= _LONGEST_CODE:
        entry = lexicon.find_exact(scan, Table.TEMPLATE, title, scan.name, len(title))
        if entry != lexicon.MISSING:
            return tables.numbers[entry]
    lexicon.begin_key(scan, Table.TEMPLATE)
    rest = scan.name
    while search.is_a(scan, title[rest], Is.DIGIT):
        rest += 1
    # Any number at the start of a name is looked up as 0, so that one rule serves 2e, 3e and 20e.
    if rest > scan.name:
        scan.key.append(Byte.ZERO)
    lexicon.add_lower_case(scan, title, rest, len(title))
    entry = lexicon.find_key(scan)
    if entry != lexicon.MISSING:
        return tables.numbers[entry]
    for index in range(len(tables.wildcards)):
        if _key_matches(scan, tables.wildcards[index]):
            return tables.wildcards[index].role
    return Role.UNKNOWN


def _key_matches(scan: Scan, wildcard: Wildcard) -> bool:
    key, phrases = scan.key, scan.tables.phrases
    start, end = phrases.offsets[wildcard.phrase], phrases.offsets[wildcard.phrase + 1]
    latest = len(key) - (end - start)
    first = 1 if wildcard.anything_after else max(latest, 1)
    last = latest if wildcard.anything_before else min(latest, 1)
    while first <= last and not search.same(key, first, first + end - start, phrases.data, start, end):
        first += 1
    return first <= last

"""The files, categories, languages and templates that a page names, each once."""

from kg.loaders.wikitext.kernel import columns, lexicon, search
from kg.loaders.wikitext.kernel.codes import Kind
from kg.loaders.wikitext.kernel.state import Scan, WikiNode


def add_all(scan: Scan) -> None:
    lexicon.clear_slots(scan.seen, len(scan.nodes))
    for index in range(len(scan.nodes)):
        if Kind.FILE <= scan.nodes[index].kind <= Kind.TEMPLATE and is_first(scan, index):
            _add_name(scan, scan.nodes[index])


def is_first(scan: Scan, index: int) -> bool:
    """Whether no node of its kind that was asked about has this name. Slots hold an index plus one."""
    node, seen, titles = scan.nodes[index], scan.seen, scan.titles
    if node.kind == Kind.LANGUAGE:
        slot = node.meaning & (len(seen) - 1)
    else:
        slot = lexicon.first_slot(scan, seen, titles, node.title, node.title_end)
    while seen[slot] != lexicon.MISSING:
        if _is_same(scan, node, scan.nodes[seen[slot] - 1]):
            return False
        slot = lexicon.next_slot(seen, slot)
    seen[slot] = index + 1
    return True


def _is_same(scan: Scan, node: WikiNode, other: WikiNode) -> bool:
    if node.kind != other.kind:
        return False
    if node.kind == Kind.LANGUAGE:
        return node.meaning == other.meaning
    return search.same(scan.titles, node.title, node.title_end, scan.titles, other.title, other.title_end)


def _add_name(scan: Scan, node: WikiNode) -> None:
    result, codes = scan.columns, scan.tables.texts
    if node.kind == Kind.LANGUAGE:
        columns.add_string(
            result.language, codes.data, codes.offsets[node.meaning], codes.offsets[node.meaning + 1]
        )
        columns.add_title(scan, result.language_title, node)
    elif node.kind == Kind.FILE:
        columns.add_title(scan, result.file, node)
    else:
        columns.add_title(scan, result.category if node.kind == Kind.CATEGORY else result.template, node)

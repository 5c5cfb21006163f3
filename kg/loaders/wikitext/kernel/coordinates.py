"""Which of the places on a page is that of its subject."""

from kg.loaders.wikitext.kernel import columns, lexicon, patterns, search, writer
from kg.loaders.wikitext.kernel.codes import ABSENT, Is, Keyword, Kind, Mode, Role, Rule
from kg.loaders.wikitext.kernel.state import Scan, WikiNode

_GLOBE = len("globe")


def add(scan: Scan) -> None:
    """It is the one shown beside the title, else the one in the first infobox, else the only one."""
    rules = scan.tables.rules
    infobox = primary = in_infobox = last = ABSENT
    count = done = 0
    writer.begin(scan, Mode.VALUE)
    for index in range(len(scan.nodes)):
        node = scan.nodes[index]
        if node.kind != Kind.TEMPLATE or node.start < done:
            continue
        if node.meaning == Role.INFOBOX and infobox == ABSENT:
            infobox = index
        elif node.meaning == rules[Rule.COORD]:
            count, last, done = count + 1, index, node.end
            if primary == ABSENT and patterns.apply(scan, node, rules[Rule.PRIMARY]):
                primary = index
            if in_infobox == ABSENT and node.start < scan.nodes[infobox].end:
                in_infobox = index
    chosen = in_infobox if primary == ABSENT else primary
    if chosen == ABSENT and infobox != ABSENT:
        patterns.apply(scan, scan.nodes[infobox], rules[Rule.POSITION])
    if chosen == ABSENT and count == 1 and not len(scan.writer.text):
        chosen = last
    if chosen != ABSENT and _is_on_earth(scan, scan.nodes[chosen]):
        patterns.apply(scan, scan.nodes[chosen], rules[Rule.COORD])
    columns.add_written(scan, scan.columns.coordinates)


def _is_on_earth(scan: Scan, node: WikiNode) -> bool:
    """A crater's has `globe:moon` among its arguments."""
    mark = search.find(scan, node.body, node.body_end, Is.COLON | Is.EQUALS)
    while mark < node.body_end:
        if lexicon.keyword(scan, mark - _GLOBE, mark) == Keyword.GLOBE:
            name_end = search.skip(scan, mark + 1, node.body_end, Is.LETTER)
            return name_end == mark + 1 or lexicon.keyword(scan, mark + 1, name_end) == Keyword.EARTH
        mark = search.find(scan, mark + 1, node.body_end, Is.COLON | Is.EQUALS)
    return True

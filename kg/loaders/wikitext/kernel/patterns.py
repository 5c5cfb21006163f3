"""The text of inline templates, by the patterns of `data/templates.toml`."""

from kg.loaders.wikitext.kernel import arguments, lexicon, links, scripts, search, utf8, writer
from kg.loaders.wikitext.kernel.codes import (
    ABSENT,
    LAST_ARGUMENT,
    Action,
    Byte,
    Is,
    Kind,
    Mode,
    Role,
    Rule,
    Table,
)
from kg.loaders.wikitext.kernel.state import Argument, Scan, Step, Strings, WikiNode

_DEGREE = 0xB0
_DATE_PARTS = 3
_YEAR = 10_000


def render_template(scan: Scan, node: WikiNode) -> None:
    role = node.meaning
    if role == Role.PAGE_NAME:
        _write(scan, scan.pages.titles, scan.page)
    elif role == Role.PIPE:
        writer.write_code_point(scan, Byte.PIPE)
    elif node.target_end:
        start = links.begin_anchor(scan)
        apply(scan, node, role)
        links.end_anchor(scan, node, start)
    elif role >= Role.INLINE:
        apply(scan, node, role)
    elif role == Role.INFOBOX and scan.writer.mode == Mode.PROSE and not node.is_expanded:
        apply(scan, node, scan.tables.rules[Rule.OPENING])
    elif role == Role.UNKNOWN and node.kind == Kind.TEMPLATE and scan.writer.mode >= Mode.VALUE:
        _write_linked_arguments(scan, node)
    else:
        writer.drop(scan)


def _write_linked_arguments(scan: Scan, node: WikiNode) -> None:
    """In a field or cell, an unknown template with links for arguments most likely lists or styles them."""
    first = arguments.split(scan, node)
    written = False
    for index in range(first, len(scan.arguments)):
        argument = scan.arguments[index]
        if argument.position and scan.nodes[search.node_at(scan, argument.start)].target_end:
            if written:
                writer.break_line(scan, True)
            arguments.render_value(scan, argument)
            written = True
    scan.arguments.resize(first)
    writer.drop(scan)


def apply(scan: Scan, node: WikiNode, role: int) -> bool:
    """Write what the rule of this role makes of a template. Returns whether a pattern fits."""
    steps = scan.tables.steps
    first = arguments.split(scan, node)
    index = _first_fit(scan, role, first)
    fits = index != ABSENT
    while fits and steps[index].action != Action.END:
        _apply(scan, steps[index], node, first)
        index += 1
    scan.arguments.resize(first)
    if not fits:
        writer.drop(scan)
    return fits


def chosen_argument(scan: Scan, role: int, first: int) -> int:
    """The index of the argument that a rule would write, whose patterns are one argument each."""
    index = _first_fit(scan, role, first)
    return ABSENT if index == ABSENT else _find_argument(scan, scan.tables.steps[index], first)


def _first_fit(scan: Scan, role: int, first: int) -> int:
    """A rule's patterns each finish with END, and an empty one follows the last."""
    steps = scan.tables.steps
    start = role - Role.INLINE
    start += steps[start].action == Action.LINK
    while steps[start].action != Action.END:
        end, fits = start, True
        while steps[end].action != Action.END:
            fits = fits and _fits(scan, steps[end], first)
            end += 1
        if fits:
            return start
        start = end + 1
    return ABSENT


def _find_argument(scan: Scan, step: Step, first: int) -> int:
    """The index of the argument that a step names, unless it is empty. Of two, the later counts."""
    phrases = scan.tables.phrases
    name, name_end = phrases.offsets[step.name], phrases.offsets[step.name + 1]
    index = len(scan.arguments)
    while index > first:
        index -= 1
        argument = scan.arguments[index]
        if step.position == LAST_ARGUMENT:
            found = argument.position > 0 and argument.start < argument.end
        elif step.position:
            found = argument.position == step.position
        else:
            found = search.same(scan.source, argument.name, argument.name_end, phrases.data, name, name_end)
        if found:
            return index if argument.start < argument.end else ABSENT
    return ABSENT


def _find_word(scan: Scan, step: Step, argument: Argument) -> int:
    phrases = scan.tables.phrases
    lexicon.begin_key(scan, Table.WORD)
    scan.key.extend(phrases.data, phrases.offsets[step.text], phrases.offsets[step.text + 1])
    scan.key.extend(scan.source, argument.start, min(argument.end, argument.start + lexicon.MAX_KEY_BYTES))
    return lexicon.find_key(scan)


def _fits(scan: Scan, step: Step, first: int) -> bool:
    if step.action < Action.IN_VALUE:
        return True
    if step.action == Action.IN_VALUE:
        return scan.writer.mode == Mode.VALUE
    if step.action == Action.IN_EMPTY_VALUE:
        return scan.writer.is_second_try
    if step.action == Action.IN_SENTENCE:
        return writer.is_past_subject(scan)
    if step.action == Action.YEAR:
        return scan.pages.days[scan.page] > 0
    if step.action == Action.AGE:
        return _age(scan, first) != ABSENT
    index = _find_argument(scan, step, first)
    if index == ABSENT:
        return False
    argument = scan.arguments[index]
    digits = argument.start + (scan.source[argument.start] == Byte.HYPHEN)
    if step.action == Action.NUMBER:
        return digits < argument.end and search.skip(scan, digits, argument.end, Is.DIGIT) == argument.end
    if step.action == Action.DEGREES:
        return search.is_a(scan, scan.source[digits], Is.DIGIT)
    needs_word = step.action == Action.WORD or step.action == Action.AMONG
    return not needs_word or _find_word(scan, step, argument) != lexicon.MISSING


def _apply(scan: Scan, step: Step, node: WikiNode, first: int) -> None:
    action = step.action
    if action == Action.TEXT:
        _write(scan, scan.tables.phrases, step.text)
    elif action == Action.NAME:
        writer.write(scan, scan.titles, node.title, node.title_end)
    elif action == Action.DROP:
        writer.drop(scan)
    elif action == Action.APART:
        writer.part_numbers(scan)
    elif action == Action.JOIN:
        _join(scan, step, first)
    elif action == Action.AGE or action == Action.YEAR:
        number = _age(scan, first) if action == Action.AGE else scan.pages.days[scan.page] // _YEAR
        scan.key.resize(0)
        utf8.encode_number(scan.key, number)
        writer.write(scan, scan.key, 0, len(scan.key))
    elif action == Action.OPTIONAL or action >= Action.ARGUMENT:
        index = _find_argument(scan, step, first)
        if index == ABSENT and step.text:
            _write(scan, scan.tables.phrases, step.text)
        elif index == ABSENT:
            writer.drop(scan)
        elif action != Action.PRESENT and action != Action.AMONG:
            _write_argument(scan, step, scan.arguments[index])


def _write_argument(scan: Scan, step: Step, argument: Argument) -> None:
    entry = _find_word(scan, step, argument) if step.action >= Action.NUMBER else lexicon.MISSING
    if entry != lexicon.MISSING:
        _write(scan, scan.tables.texts, entry)
        return
    is_negative = step.action == Action.DEGREES and scan.source[argument.start] == Byte.HYPHEN
    argument.start += is_negative
    if step.action == Action.SUPERSCRIPT:
        scripts.begin(scan)
    arguments.render_value(scan, argument)
    if step.action == Action.SUPERSCRIPT:
        scripts.end_superscript(scan)
    elif step.action == Action.DEGREES:
        phrases = scan.tables.phrases
        writer.write_code_point(scan, _DEGREE)
        writer.write_code_point(scan, phrases.data[phrases.offsets[step.text] + is_negative])


def _age(scan: Scan, first: int) -> int:
    """The whole years from the date in the first three arguments to that in the next three, or today."""
    born, until = _date(scan, first, 1), _date(scan, first, 1 + _DATE_PARTS)
    until = until if until else scan.pages.days[scan.page]
    return (until - born) // _YEAR if 0 < born <= until else ABSENT


def _date(scan: Scan, first: int, position: int) -> int:
    """As in 20240131: 0 if its arguments are absent, and ABSENT if some are or are no numbers."""
    date = given = 0
    for part in range(_DATE_PARTS):
        value = 0
        for index in range(first, len(scan.arguments)):
            argument = scan.arguments[index]
            if argument.position == position + part:
                value = search.number(scan, argument.start, argument.end)
        date, given = 100 * date + value, given + (value > 0)
    return date if given % _DATE_PARTS == 0 else ABSENT


def _join(scan: Scan, step: Step, first: int) -> None:
    written = False
    for index in range(first, len(scan.arguments)):
        argument = scan.arguments[index]
        if argument.position >= step.position and argument.start < argument.end:
            if written:
                _write(scan, scan.tables.phrases, step.text)
            arguments.render_value(scan, argument)
            written = True
    if not written:
        writer.drop(scan)


def _write(scan: Scan, strings: Strings, index: int) -> None:
    writer.write_lines(scan, strings.data, strings.offsets[index], strings.offsets[index + 1])

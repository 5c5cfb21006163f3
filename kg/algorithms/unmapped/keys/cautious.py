"""Reads only what a field plainly says, since no editor has looked at the rules that are learned."""

from __future__ import annotations

import re
from collections.abc import Sequence

from kg.algorithms.unmapped.keys.names import local_name
from kg.loaders.mappings.readings import RuleReader
from kg.loaders.mappings.rules import MappingRule, Reading
from kg.loaders.mappings.uses import MappedArticle
from kg.schema.rdf import expand
from kg.text.patterns import folded
from kg.values import PAGE, TEXT, FieldAnchor, FieldText, Value
from kg.values.spelling import NOTE
from kg.values.vocabulary import Vocabulary

_BETWEEN_ITEMS = re.compile(r"[\n,;/|·•&+、，・]| (?:and|or|et|ou|e|o|y|und|oder) ")
_WORD = re.compile(r"[^\W\d_]{2}")
_SITES = (expand("dbo:Place"), expand("dbo:ArchitecturalStructure"))
_SAYS_WHERE = Vocabulary("en").pattern("place_keys", re.IGNORECASE)
# `[[List of Doctor Who serials|Series 2]]` does not lead to the series.
_LIST = re.compile(r"(?:Lists? of|Liste|Lista|Lijst van|Anexo:|Список)\b|.*一覧$")
# These say how the box is drawn, and nothing of its subject.
_OF_THE_LAYOUT = {
    expand(f"dbo:{name}")
    for name in ("imageSize", "sizeMap", "sizeLogo", "sizeBlazon", "sizeThumbnail", "typeCoordinate")
}
# Several lines may be a list, or one phrase that was broken to fit the box. A raised mark is a footnote's.
_NO_PLAIN_TEXT = re.compile(r"[\n^]|^[0-9]+ ?px$")


class CautiousReader(RuleReader):
    def read(
        self, rule: MappingRule, fields: Sequence[FieldText | None], article: MappedArticle
    ) -> list[Value]:
        if rule.property.iri in _OF_THE_LAYOUT:
            return []
        values = super().read(rule, fields, article)
        if not values or rule.reading is not Reading.PLAIN or not (field := fields[0]):
            return values
        if values[0].datatype in (TEXT, "string"):
            # `dead = dead` only turns on a part of the template.
            is_switch = folded(field.text) == folded(rule.keys[0])
            return [] if is_switch or _NO_PLAIN_TEXT.search(field.text) else values
        if values[0].datatype != PAGE:
            return values
        says_where = _SAYS_WHERE.search(local_name(rule.property.iri))
        remarks = {each.target for each in field.anchors if not says_where and not _is_an_item(field, each)}
        values = [each for each in values if each.lexical not in remarks and not _LIST.match(each.lexical)]
        if rule.property.range in _SITES and not says_where:
            # The rest of a club's `ground` is its address.
            first = _BETWEEN_ITEMS.split(field.text, 1)[0]
            named = {first, *(each.target for each in field.anchors if each.start < len(first))}
            return [each for each in values if each.lexical in named]
        return values


def _is_an_item(field: FieldText, anchor: FieldAnchor) -> bool:
    """Whether the link is all of one item, but for notes and numbers: not so in `Pitched a [[no-hitter]]`."""
    marked = f"{field.text[: anchor.start]}\0{field.text[anchor.end :]}"
    items = _BETWEEN_ITEMS.split(NOTE.sub("", marked))
    return any("\0" in item and not _WORD.search(item) for item in items)

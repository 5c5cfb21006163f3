"""Tells the uses of templates that describe a page's subject from those that describe something else."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from kg.loaders.mappings.uses import MappedArticle, TemplateUse
from kg.schema.rdf import expand
from kg.stores.rdf.ontology import THING, LoadedOntology
from kg.values.fields import title_name

# One person may be a writer and a politician, while a film is never its soundtrack.
_MAY_BE_SEVERAL_THINGS = frozenset(map(expand, ("dbo:Person", "dbo:Place", "dbo:ArchitecturalStructure")))
_NAME = expand("foaf:name")
_WORD = re.compile(r"\w+")


def uses_of_subject(article: MappedArticle, ontology: LoadedOntology) -> list[TemplateUse]:
    """The main use, which is the first infobox if that fits, and then those that describe the same thing."""
    of_anything = [use for use in article.uses if use.case.mapped_class == THING]
    candidates = [use for use in _unrepeated(article) if use.case.mapped_class != THING]
    ranked = sorted(candidates, key=lambda use: (not use.is_infobox, use.position))
    if not (main := next((use for use in ranked if _may_be_main(use, article)), None)):
        return of_anything
    same = [use for use in ranked if use is not main and _is_same_thing(use, main, article, ontology)]
    return [main, *same, *of_anything]


def _unrepeated(article: MappedArticle) -> Iterator[TemplateUse]:
    """A repeated infobox is of a second thing. Other repeats are rows, unless they name the page."""
    repeats = defaultdict(list)
    for use in article.uses:
        repeats[use.mapping.template].append(use)
    for first, *others in repeats.values():
        if first.is_infobox or not others:
            yield first
        else:
            yield from (use for use in (first, *others) if _names(use) and _is_named(use, article.title))


def _may_be_main(use: TemplateUse, article: MappedArticle) -> bool:
    if not use.is_infobox:
        return not use.case.corresponding_class
    is_first = article.first_infobox in (None, use.position, use.parent)
    return is_first or _is_named(use, article.title)


def _is_same_thing(
    use: TemplateUse, main: TemplateUse, article: MappedArticle, ontology: LoadedOntology
) -> bool:
    one, other = use.case.mapped_class, main.case.mapped_class
    types, main_types = ontology.types(one), ontology.types(other)
    if use.case.corresponding_class in main_types or ontology.are_disjoint(one, other):
        return False
    are_related = one in main_types or other in types
    if not use.is_infobox and are_related:
        return True
    is_embedded = use.is_infobox and use.parent == main.position
    if not (are_related or is_embedded or types & main_types & _MAY_BE_SEVERAL_THINGS):
        return False
    return _is_named(use, article.title, *_names(main))


def _names(use: TemplateUse) -> list[str]:
    keys = (key for rule in use.rules if rule.property.iri == _NAME and not rule.nodes for key in rule.keys)
    return [name for key in keys if key in use.fields for name in use.fields[key].text.split("\n")]


def _is_named(use: TemplateUse, title: str, *others: str) -> bool:
    """A use without a name may be of anything."""
    names = _names(use)
    return not names or any(
        _names_agree(name, other) for name in names for other in (title_name(title), *others)
    )


def _names_agree(name: str, other: str) -> bool:
    """Whether most words of the shorter are in the longer.

    >>> _names_agree("Curie, Marie", "Marie Skłodowska Curie"), _names_agree("Pierre Curie", "Marie Curie")
    (True, False)
    """
    shorter, longer = sorted((_WORD.findall(each.casefold()) for each in (name, other)), key=len)
    # Some scripts put no spaces between words.
    return "".join(shorter) in "".join(longer) or 2 * len(set(shorter) & set(longer)) > len(set(shorter))

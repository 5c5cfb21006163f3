"""Tells the uses of templates that describe a page's subject from those that describe something else."""

from __future__ import annotations

import re
from collections import Counter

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
    counts = Counter(use.mapping.template for use in article.uses)
    firsts = {use.mapping.template: use for use in reversed(article.uses)}
    # A repeated infobox is of a second thing. Another repeated template is a row of some list.
    candidates = [
        use
        for use in article.uses
        if use.case.mapped_class != THING
        and (firsts[use.mapping.template] is use if use.is_infobox else counts[use.mapping.template] == 1)
    ]
    ranked = sorted(candidates, key=lambda use: not use.is_infobox)
    if not (main := next((use for use in ranked if _may_be_main(use, article)), None)):
        return of_anything
    same = [use for use in ranked if use is not main and _is_same_thing(use, main, article, ontology)]
    return [main, *same, *of_anything]


def _may_be_main(use: TemplateUse, article: MappedArticle) -> bool:
    if not use.is_infobox:
        return not use.case.corresponding_class
    is_first = article.first_infobox in (None, use.position, use.parent)
    return is_first or _names_agree(_name(use), title_name(article.title))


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
    name = _name(use)
    return _names_agree(name, title_name(article.title)) or _names_agree(name, _name(main) or article.title)


def _name(use: TemplateUse) -> str:
    named = (rule for rule in use.rules if rule.property.iri == _NAME and not rule.nodes)
    return next(
        (use.fields[key].content.text for rule in named for key in rule.keys if key in use.fields), ""
    )


def _names_agree(name: str, other: str) -> bool:
    """Whether most words of the shorter are in the longer. No name agrees with any.

    >>> _names_agree("Curie, Marie", "Marie Skłodowska Curie"), _names_agree("Pierre Curie", "Marie Curie")
    (True, False)
    """
    shorter, longer = sorted((_WORD.findall(each.casefold()) for each in (name, other)), key=len)
    # Some scripts put no spaces between words.
    return "".join(shorter) in "".join(longer) or 2 * len(set(shorter) & set(longer)) > len(set(shorter))

"""The kinds of findings. Rows, stored statements, reviews and the report all follow from this list."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class FindingKind:
    name: str
    claim: tuple[str, ...]
    """The columns of `findings` that, with its `page`, say what one claims."""
    question: str
    """For the reviewer. It may name any column, and the page's `title`."""
    plural: str
    has_one_answer: bool = False
    """Whether the claim's last column is an answer that excludes others."""

    @property
    def may_be_corrected(self) -> bool:
        return self.name not in ERRORS


CLASS = FindingKind(
    "class", ("template", "class"), "Does {template} describe a {class}?", "classes of templates", True
)
PROPERTY = FindingKind(
    "property",
    ("template", "key", "property"),
    "Is “{key}” in {template} the property {property}?",
    "properties of keys",
    True,
)
PROPERTY_RANGE = FindingKind(
    "property-range",
    ("property", "class"),
    "Is a value of {property} mostly a {class}?",
    "finer ranges",
    True,
)
KEY_RANGE = FindingKind(
    "key-range",
    ("template", "key", "class"),
    "Is a value of “{key}” in {template} mostly a {class}?",
    "finer ranges of keys",
)
PROPERTY_DOMAIN = FindingKind(
    "property-domain",
    ("property", "class"),
    "Is what has {property} mostly a {class}?",
    "finer domains",
    True,
)
ERROR = FindingKind(
    "error",
    ("template", "key", "property", "value"),
    "Is {value} wrong as the {property} of {title}?",
    "likely errors in facts",
)
RANGE_ERROR = FindingKind(
    "range-error",
    ("property", "class"),
    "Is the ontology wrong to give {property} the range {class}?",
    "likely errors in the ontology",
)
TYPE = FindingKind("type", ("class",), "Is {title} a {class}?", "types of pages", True)
"""There is one for nearly every page, so these are in `page_classes`, and not among the `findings`."""

KINDS = {
    kind.name: kind
    for kind in (CLASS, PROPERTY, PROPERTY_RANGE, KEY_RANGE, PROPERTY_DOMAIN, ERROR, RANGE_ERROR, TYPE)
}
ERRORS = (ERROR.name, RANGE_ERROR.name)

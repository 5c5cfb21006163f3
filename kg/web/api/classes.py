"""The routes that browse the articles by class."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from kg.api.instances import InstanceOptions
from kg.web.answers import LONGEST_TITLE, Answer
from kg.web.calling import CachedCall
from kg.web.options import MOST_ROWS, in_query

router = APIRouter(prefix="/api", tags=["Browsing"])

ClassName = Annotated[str, Query(alias="class", max_length=LONGEST_TITLE, examples=["dbo:Person"])]
Several = Annotated[list[str], Query(max_length=20, default_factory=list)]


@router.get("/class-tree")
def class_tree(call: CachedCall, answer: Answer) -> Response:
    """The classes that have articles, each with its parent."""
    return answer(call("class_tree"))


@router.get("/class-properties")
def class_properties(name: ClassName, call: CachedCall, answer: Answer) -> Response:
    """The properties that the articles of a class have, the commonest first."""
    return answer(call("class_properties", name))


@router.get("/instances")
def instances(
    name: ClassName,
    where: Several,
    show: Several,
    call: CachedCall,
    answer: Answer,
    order: str | None = in_query(InstanceOptions, "order", max_length=LONGEST_TITLE),
    limit: int = in_query(InstanceOptions, "limit", le=MOST_ROWS),
) -> Response:
    """The articles of a class whose values pass each `where`, such as `birthDate < 1900`."""
    return answer(call("instances", name, where=where, show=show, order=order, limit=limit))

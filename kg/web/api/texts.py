"""The routes that read a text which the client sends."""

from typing import Annotated, Self

from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from kg.algorithms.linking.options import LinkOptions, MethodName
from kg.algorithms.terms.options import Method, Pattern, TermOptions
from kg.web.answers import LONGEST_TITLE, Answer, Asked
from kg.web.calling import SizedCall
from kg.web.context import Model
from kg.web.options import in_body

router = APIRouter(prefix="/api", tags=["Texts"])

_MOST_CHARACTERS = 1_000_000
_MOST_MENTIONS = 100_000

Offset = Annotated[int, Field(ge=0, le=_MOST_CHARACTERS)]


class WithText(Asked):
    text: str = Field(max_length=_MOST_CHARACTERS, examples=["The tiger and the lion are big cats."])


class ToAnnotate(WithText):
    mentions: list[tuple[Offset, Offset]] | None = Field(
        None, max_length=_MOST_MENTIONS, description="Link just these spans, in code points.", examples=[None]
    )
    method: MethodName = in_body(LinkOptions, "method")
    threshold: float | None = in_body(LinkOptions, "threshold", examples=[None])
    red_links: bool = in_body(LinkOptions, "red_links")
    candidates: int = in_body(LinkOptions, "candidates", le=100)

    @model_validator(mode="after")
    def _check_mentions(self) -> Self:
        for start, end in self.mentions or ():
            if not start < end <= len(self.text):
                raise ValueError(f"[{start}, {end}] is no span of a text of {len(self.text):,} characters")
        return self


class ForTerms(WithText):
    topic: str | None = in_body(TermOptions, "topic", max_length=LONGEST_TITLE, examples=["Tiger"])
    method: Method = in_body(TermOptions, "method")
    pattern: Pattern = in_body(TermOptions, "pattern")
    limit: int | None = in_body(TermOptions, "limit", le=10_000, examples=[20])
    mentions: bool = in_body(TermOptions, "mentions")


@router.post("/annotate")
def annotate(asked: ToAnnotate, call: SizedCall, answer: Answer, model: Model) -> Response:
    """The pages that a text mentions, with `start` and `end` in code points."""
    document = asked.model_dump(include={"text", "mentions"}, exclude_none=True, mode="json")
    return answer(call("annotate", [document], model=model, **asked.model_dump(exclude={"text", "mentions"})))


@router.post("/terms", name="terms")
def find_terms(asked: ForTerms, call: SizedCall, answer: Answer) -> Response:
    """The terms that matter in a text, the best first."""
    return answer(call("terms", [asked.text], **asked.model_dump(exclude={"text"})))

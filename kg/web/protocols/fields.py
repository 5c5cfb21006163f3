"""A request's fields, whether they came in its address or in a form."""

from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from kg.web.forms import form_fields

_Model = TypeVar("_Model", bound=BaseModel)


async def _fields(request: Request) -> dict[str, str]:
    given = form_fields(request.scope["query_string"]) + form_fields(await request.body())
    # A form sends the field that was left empty too.
    return {name: value for name, value in given if value}


Fields = Annotated[dict[str, str], Depends(_fields)]


def parsed(model: type[_Model], given: dict[str, str] | str) -> _Model:
    """From fields, or from the JSON in one."""
    try:
        return model.model_validate_json(given) if isinstance(given, str) else model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None

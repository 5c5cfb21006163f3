"""A request's fields, whether they came in its address or in a form."""

from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from kg.web.forms import form_fields

_Model = TypeVar("_Model", bound=BaseModel)


async def _fields(request: Request) -> dict[str, str]:
    body, kind = await request.body(), request.headers.get("content-type", "").lower()
    if body and kind.startswith(("application/json", "multipart/")):
        raise HTTPException(415, "Send the fields as application/x-www-form-urlencoded, as `curl -d` does.")
    given = form_fields(request.scope["query_string"]) + form_fields(body)
    # A form sends the field that was left empty too.
    return {name: value for name, value in given if value}


Fields = Annotated[dict[str, str], Depends(_fields)]


def parsed(model: type[_Model], given: dict[str, str] | str) -> _Model:
    """From fields, or from the JSON in one."""
    try:
        return model.model_validate_json(given) if isinstance(given, str) else model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None

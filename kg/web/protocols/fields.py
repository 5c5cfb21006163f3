"""A request's fields, whether they came in its address or in a form."""

from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from kg.web.gate import LARGEST_BODY

_Model = TypeVar("_Model", bound=BaseModel)


async def _fields(request: Request) -> dict[str, str]:
    async with request.form(max_files=0, max_part_size=LARGEST_BODY) as form:
        given = {**request.query_params, **form}
    # A form sends the field that was left empty too.
    return {name: value for name, value in given.items() if value and isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(_fields)]


def parsed(model: type[_Model], given: dict[str, str] | str) -> _Model:
    """From fields, or from the JSON in one."""
    try:
        return model.model_validate_json(given) if isinstance(given, str) else model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None

"""Dataclasses to JSON and back, with every field checked."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

Record = TypeVar("Record")


def parse_json(data: bytes | str) -> Any:
    """Raises ValueError with a phrase that names the line."""
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not valid JSON ({error.msg})") from None
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON") from None


def validated(kind: type[Record], fields: Any) -> Record:
    """Raises ValueError with a phrase that names the first field at fault."""
    from pydantic import ValidationError

    try:
        return _adapter(kind).validate_python((fields,))[0]  # type: ignore[arg-type]  # Classes are hashable.
    except ValidationError as error:
        fault = error.errors()[0]
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"][1:])
        raise ValueError(f"{place.lstrip('.') or 'the whole'}: {fault['msg']}") from None


def dump_json(record: object) -> str:
    return json.dumps(_plain(record), ensure_ascii=False, indent=1) + "\n"


def json_in_parts(record: object) -> Iterator[str]:
    """With a line for each item of a list, so that a long project need not be in memory as text too.

    Indenting within the items would take Python's own encoder, which is several times slower than that in C.
    """
    fields, encode = _plain(record), json.JSONEncoder(ensure_ascii=False).encode

    def parts() -> Iterator[str]:
        for number, (name, value) in enumerate(fields.items()):
            yield f"{',' if number else '{'}\n {encode(name)}: "
            if isinstance(value, list) and value:
                yield from (f"{',' if place else '['}\n  {encode(item)}" for place, item in enumerate(value))
                yield "\n ]"
            else:
                yield encode(value)
        yield "\n}\n"

    return parts()


def _plain(record: object) -> dict[str, Any]:
    # Validating first turns numpy's numbers into Python's, and means that what is written can be read.
    kind: type = type(record)
    return _adapter(kind).dump_python((validated(kind, record),), mode="json")[0]


@cache
def _adapter(kind: type) -> Any:
    from pydantic import ConfigDict, TypeAdapter

    settings = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", revalidate_instances="always")
    # Pydantic takes no settings for a plain dataclass, but hands a tuple's down to it.
    return TypeAdapter(tuple[kind], config=settings)  # type: ignore[valid-type]

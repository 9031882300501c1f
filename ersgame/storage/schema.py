"""Documents to JSON and back, checking every value against its annotation."""

import json
from collections.abc import Callable, Container, Mapping
from dataclasses import MISSING, fields
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from ..errors import InputError, quote
from ..words import say

#: Any JSON tool keeps whole numbers exact up to here.
LARGEST = 2**53 - 1

Loader = Callable[[Any], Any]


class Document:
    """A dataclass that is stored. A field that is missing takes its default."""

    version: ClassVar[int] = 2
    #: Fields that a later release wrote. They are written back as they were.
    unknown: Mapping[str, object] = {}


def dumps(value: object) -> str:
    """The same text for the same value, so that it can be checksummed."""
    return _ENCODER.encode(value)


def load(kind: Any, data: object) -> Any:
    return _loader(kind)(data)


def require(condition: object, part: str) -> None:
    if not condition:
        raise InputError(say("fault.invalid", part=quote(part)))


@cache
def field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


@cache
def _required(kind: Any) -> set[str]:
    return {f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING}


def _as_dict(document: Any) -> dict[str, Any]:
    data: dict[str, Any] = vars(document)
    if "unknown" in data:
        data = {
            **document.unknown,
            **{name: data[name] for name in field_types(document.__class__)},
        }
    return data


_ENCODER = json.JSONEncoder(
    separators=(",", ":"), sort_keys=True, check_circular=False, default=_as_dict
)


def _exactly(kind: Any, data: Any) -> Any:
    if type(data) is not kind or (isinstance(data, int) and abs(data) > LARGEST):
        require(False, str(data))
    return data


def _load_one_of(kind: type, allowed: Container[object], data: Any) -> Any:
    require(_exactly(kind, data) in allowed, str(data))
    return data


def _load_tuple(loaders: list[Loader], data: Any) -> tuple[Any, ...]:
    require(len(_exactly(list, data)) == len(loaders), str(data))
    return tuple([loader(item) for loader, item in zip(loaders, data, strict=True)])


def _load_document(kind: Any, data: Any) -> Any:
    types = field_types(kind)
    for missing in _required(kind) - _exactly(dict, data).keys():
        require(False, missing)
    document = kind(**{name: _loader(types[name])(data[name]) for name in types if name in data})
    if unknown := data.keys() - types.keys():
        document.unknown = {name: data[name] for name in unknown}
    return document


@cache
def _loader(kind: Any) -> Loader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is None and issubclass(kind, Document):
        return lambda data: _load_document(kind, data)
    if origin is None:
        return lambda data: _exactly(kind, data)
    if origin is Literal:
        return lambda data: _load_one_of(type(arguments[0]), arguments, data)
    if origin is Annotated:
        return lambda data: _load_one_of(arguments[0], arguments[1], data)
    loaders = [_loader(argument) for argument in arguments if argument is not NoneType]
    item = loaders[-1]
    containers: dict[object, Loader] = {
        **dict.fromkeys((Union, UnionType), lambda data: None if data is None else item(data)),
        list: lambda data: list(map(item, _exactly(list, data))),
        dict: lambda data: {key: item(each) for key, each in _exactly(dict, data).items()},
        tuple: lambda data: _load_tuple(loaders, data),
    }
    return containers[origin]

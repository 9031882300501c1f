"""Dataclasses to JSON and back, checking every value against its annotation."""

import json
from collections.abc import Callable, Container
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from ..errors import InputError, quote

#: Any JSON tool keeps whole numbers exact up to here. Counts that are added to stop at it.
LARGEST = 2**53 - 1

T = TypeVar("T")
Loader = Callable[[Any], Any]


def dumps(value: object) -> str:
    """The same text for the same value, so that it can be checksummed."""
    return _ENCODER.encode(value)


def load(kind: type[T], data: object) -> T:
    return cast("T", _loader(cast("Any", kind))(data))


def require(condition: object, fault: str) -> None:
    if not condition:
        raise InputError(fault)


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _as_dict(value: Any) -> dict[str, Any]:
    kind: Any = type(value)
    return {name: getattr(value, name) for name in _field_types(kind)}


_ENCODER = json.JSONEncoder(
    separators=(",", ":"), sort_keys=True, check_circular=False, default=_as_dict
)


def _exactly(kind: Any, data: Any) -> Any:
    if type(data) is not kind or (isinstance(data, int) and abs(data) > LARGEST):
        raise InputError(f"it has {quote(str(data))} in place of a value of type {kind.__name__}")
    return data


def _load_one_of(kind: type, allowed: Container[object], data: Any) -> Any:
    if _exactly(kind, data) not in allowed:
        raise InputError(f"it has a stray {quote(str(data))}")
    return data


def _load_tuple(loaders: list[Loader], data: Any) -> tuple[Any, ...]:
    require(len(_exactly(list, data)) == len(loaders), "a list in it has the wrong length")
    return tuple(loader(item) for loader, item in zip(loaders, data, strict=True))


def _load_dataclass(kind: Any, data: Any) -> Any:
    types = _field_types(kind)
    if odd := _exactly(dict, data).keys() ^ types.keys():
        raise InputError(f"its {quote(min(odd))} is missing or out of place")
    return kind(**{name: _loader(types[name])(item) for name, item in data.items()})


@cache
def _loader(kind: Any) -> Loader:
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return lambda data: _load_dataclass(kind, data)
    if origin is None:
        return lambda data: _exactly(kind, data)
    if origin is Literal:
        return lambda data: _load_one_of(type(arguments[0]), arguments, data)
    if origin is Annotated:
        return lambda data: _load_one_of(arguments[0], arguments[1], data)
    loaders = [_loader(argument) for argument in arguments if argument is not NoneType]
    item = loaders[-1]
    containers: dict[object, Loader] = {
        UnionType: lambda data: None if data is None else item(data),
        list: lambda data: list(map(item, _exactly(list, data))),
        dict: lambda data: {key: item(each) for key, each in _exactly(dict, data).items()},
        tuple: lambda data: _load_tuple(loaders, data),
    }
    return containers[origin]

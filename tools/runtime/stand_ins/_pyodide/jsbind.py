"""Stands in for Pyodide's typed calls into JavaScript. Only the untyped kind is kept."""

from _pyodide_core import (  # type: ignore[import-not-found]
    JsFuncSignature,
    js2py_default_call_result,
    py2js_default,
)


def _any_arguments(*_: object, **__: object) -> None:
    """What the default signature describes."""


no_default = object()
default_signature = JsFuncSignature(
    *(_any_arguments, False, 0, (), (), py2js_default),
    *((), (), (), py2js_default, js2py_default_call_result),
)

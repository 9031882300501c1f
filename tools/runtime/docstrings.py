"""Runs in the whole Pyodide, to tell the cut which of the wasm's texts are only docstrings."""

import json
from importlib import import_module


def docstrings(module_names: str) -> str:
    modules = [import_module(name) for name in module_names.split()]
    classes: list[type] = [object]
    for each in classes:
        classes += type.__subclasses__(each)
    owners = [*modules, *classes]
    members = [member for owner in owners for member in vars(owner).values()]
    found = (getattr(each, "__doc__", None) for each in owners + members)
    return json.dumps([doc for doc in found if isinstance(doc, str)])

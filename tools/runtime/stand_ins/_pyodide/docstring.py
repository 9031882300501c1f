"""Stands in for the builder of help() texts, which inspects every method of every proxy."""


def get_cmeth_docstring(_: object) -> str:
    return ""

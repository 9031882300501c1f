"""Somebody else's page, with a snippet from docs/hosting.md in it."""

import re

from tools.environment import ROOT


def snippet_under(heading, host):
    text = (ROOT / "docs/hosting.md").read_text(encoding="utf-8").split(f"## {heading}\n")[1]
    snippet = re.search(r"```\w+\n(.*?)```", text, re.S)[1]
    return snippet.replace("https://example.github.io/ers/", host.url)


def host_html(body):
    return f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{body}'.encode()

"""Stands in for Pyodide's package installer: the engine is installed at build time."""

import site
from collections import UserString

# Pyodide calls their __str__ from JavaScript, where a plain str would arrive without one.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""

"""Stands in for traceback. Without it, Python prints exceptions with its built-in fallback."""

import sys

print_exception = sys.__excepthook__

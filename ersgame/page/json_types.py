"""The page's side of these shapes is in web/src/types.d.ts."""

from typing import Any

Json = dict[str, Any]

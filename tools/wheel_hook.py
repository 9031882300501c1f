"""Puts the built site into the wheel. The site's own, engine-only wheel is built without it."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip isolates a build with these, and they would hide the checkout's own .venv.
        isolating = ("PYTHONPATH", "PYTHONNOUSERSITE")
        env = {name: value for name, value in os.environ.items() if name not in isolating}
        subprocess.run([sys.executable, "build.py"], cwd=self.root, env=env, check=True)
        build_data["force_include"][str(Path(self.root, "dist", "site"))] = "ersgame/site"

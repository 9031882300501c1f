"""The shell's unit tests, which Node runs."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent / "shell").glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    run = subprocess.run(["node", file], capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr

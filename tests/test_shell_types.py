from tools.shell_types import TARGET, declarations


def test_the_shells_types_are_the_engines():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "run `python3 build.py types`"

"""What the page does without."""

#: Modules that only the command line, other programs and the type checker import.
NOT_FOR_THE_PAGE = (
    "ersgame.__main__",
    "ersgame.bots*",
    "ersgame.cli*",
    "ersgame.hosting",
    "ersgame.shapes*",
    "ersgame.simul*",
    "importlib.resources",
    "pathlib",
)

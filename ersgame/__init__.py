"""Egyptian Rat Screw: the rules, the computer players and the page's engine."""

__version__ = "0.1.0"

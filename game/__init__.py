"""Arrooow and Make 10. The public names are in `game.api`; every other module is internal."""

__version__ = "1.4.0"

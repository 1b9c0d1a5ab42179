"""Where the bundled files are."""

from pathlib import Path

# A wheel carries the bundled files inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent
ASSETS = _HOME / "assets"
LEVELS = _HOME / "levels"
LOCALE = ASSETS / "locale"

"""Where the bundled files are. A wheel carries them inside the package; a checkout has them beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent
ASSETS = _HOME / "assets"
LEVELS = _HOME / "levels"

"""Builds the standalone app for this system into `dist/arrooow/`, and zips it. It needs the `app` extra."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from game import __version__

ROOT = Path(__file__).parent.parent
VERSION = __version__
WORK = ROOT / "build" / "app"
ICON = WORK / "icon.png"
LICENCES = WORK / "licences"
APP = ROOT / "dist" / "arrooow"
MOST_MEGABYTES = 60

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_ZLIB_TERMS = r"This software is provided 'as-is'.{0,900}?source\s+distribution\."
_XIPH_TERMS = r"Redistribution and use.{0,600}?name of the Xiph\.org Foundation.{0,1200}?SUCH DAMAGE\."
_NATIVE = {
    "SDL": ("Sam Lantinga", _ZLIB_TERMS),
    "SDL_gfx": ("Andreas Schiffler", _ZLIB_TERMS),
    "FLAC": ("Josh Coalson and the Xiph.Org Foundation", _XIPH_TERMS),
}
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_GUIDE = """\
Arrooow {version} is built from the work of others. Each folder here holds the licences of one part.

{parts}

PyInstaller made the program that starts Python. Pillow and pysdl2-dll are not in the app: their folders
are here because they hold the licences of libraries that come with pygame-ce. Not every system's app
has every library below.

Library                                        Licence             Its text
SDL, SDL_image, SDL_mixer, SDL_ttf             zlib                native
SDL_gfx, which is part of pygame-ce            zlib                native
FreeType, HarfBuzz, Brotli                     FTL, MIT, MIT       pillow
libjpeg, libpng, libtiff, libwebp, zlib        Each has its own    pillow
Ogg, Vorbis, Opus, opusfile, WavPack           BSD 3-clause        pysdl2-dll
FLAC                                           BSD 3-clause        native
libxmp                                         MIT                 pysdl2-dll
FluidSynth, libsndfile, mpg123                 LGPL 2.1            pygame-ce
FreeSans Bold, pygame-ce's fallback font       GPL                 numpy, which quotes it whole
OpenBLAS, LAPACK, the GCC runtime              Each has its own    numpy
libffi                                         MIT                 python
SQLite                                         Public domain
Microsoft's C and C++ runtime                  Microsoft's terms   python, if built with python.org's
Poppins                                        OFL 1.1             fontpkg-poppins
Inter                                          OFL 1.1             fontpkg-inter
Noto Sans CJK                                  OFL 1.1             noto-cjk-sans-otc

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.

pygame-ce and the libraries under the LGPL are unchanged, and their compiled parts are separate files
that you may replace. Their source is published by their own projects.
"""


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _python_licences() -> dict[str, Path]:
    """By the name that each is to have. Every way of installing Python keeps its licence somewhere else."""
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    texts = {path.name: path for home in homes for path in home.glob("LICENSE*.txt")}
    if not texts:
        raise SystemExit("this Python has no licence file to go into the app")
    systems = Path("/usr/share/doc").glob("libffi[0-9]*/copyright")  # on Linux, Python's libffi is the system's own
    return texts | {f"{path.parent.name}.txt": path for path in systems}


def _write_native_licences() -> None:
    """No package has these libraries' own licence files. But they use standard terms, which other packages quote."""
    texts = [path.read_text("utf-8", "replace") for path in sorted(LICENCES.rglob("*")) if path.is_file()]
    for name, (holder, pattern) in _NATIVE.items():
        if not (terms := next(filter(None, (re.search(pattern, text, re.DOTALL) for text in texts)), None)):
            raise SystemExit(f"no package has the terms of {name}")
        (LICENCES / "native").mkdir(exist_ok=True)
        (LICENCES / "native" / f"{name}.txt").write_text(f"Copyright (C) {holder}\n\n{terms[0]}\n", encoding="utf-8")


def gather_licences(modules: Iterable[str]) -> None:
    """The licences of Python and of every package that supplies one of these modules."""
    owners = metadata.packages_distributions()
    packages = {package for module in modules for package in owners.get(module.partition(".")[0], [])}
    parts = [f"python {platform.python_version()}"]
    for name, path in _python_licences().items():
        _copy(path, LICENCES / "python" / name)
    for package in sorted({*packages, "pillow", "pyinstaller", "pysdl2-dll"} - {"arrooow"}, key=str.lower):
        found, name = metadata.distribution(package), package.lower().replace("_", "-")
        texts = [file for file in found.files or [] if _LICENCE_FILE.search(str(file)) and "html" not in file.parts]
        if not texts:
            raise SystemExit(f"{package} has no licence file to go into the app")
        for file in texts:
            _copy(Path(str(file.locate())), LICENCES / name / str(file).rpartition(".dist-info/licenses/")[2])
        parts.append(f"{name} {found.version}")
    _write_native_licences()
    (LICENCES / "README.txt").write_text(_GUIDE.format(version=VERSION, parts="\n".join(parts)), encoding="utf-8")


def _draw_icon() -> None:
    """PyInstaller turns this into the format that Windows or macOS wants."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "icon.svg", (1024, 1024)), ICON)


def _freeze() -> None:
    import PyInstaller.__main__

    folders = ["--workpath", str(WORK / "parts"), "--distpath", str(WORK)]
    PyInstaller.__main__.run([str(ROOT / "tools" / "arrooow.spec"), "--log-level", "WARN", *folders])
    APP.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        APP.mkdir()
        shutil.move(WORK / "Arrooow.app", APP)
    else:
        shutil.move(WORK / "arrooow", APP)
    if sys.platform == "linux":
        shutil.copy(ICON, APP)  # the program cannot hold its icon, so a launcher needs one beside it
        # Only Python's own files are stripped, as strip can damage a library that a wheel has patched.
        pythons = [*APP.glob("_internal/libpython*"), *APP.glob("_internal/python*/lib-dynload/*")]
        if pythons:
            subprocess.run(["strip", "--strip-debug", *pythons], check=True)
    shutil.move(LICENCES, APP)


def _zip() -> Path:
    system = _SYSTEMS.get(sys.platform, sys.platform)
    archive = APP.with_name(f"arrooow-{VERSION}-{system}-{platform.machine().lower()}.zip")
    if sys.platform == "darwin":  # an app's signature covers its links, which zipfile would turn into copies
        subprocess.run(["ditto", "-c", "-k", "--keepParent", APP, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", APP.parent, APP.name)
    return archive


def main() -> None:
    for folder in WORK, APP:
        if folder.exists():
            shutil.rmtree(folder)
    WORK.mkdir(parents=True)
    _draw_icon()
    _freeze()
    archive = _zip()
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive.relative_to(ROOT)}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"that is more than the {MOST_MEGABYTES} MB allowed")


if __name__ == "__main__":
    main()

# What PyInstaller puts into the app. `python -m tools.bundle` runs this, and PyInstaller supplies the classes.

import re
import sys
from pathlib import Path
from typing import get_args

import fontpkg_poppins
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game.ui.kit.art import Weight
from tools import bundle

# The game never goes online, unpacks an archive or prompts, so the libraries for those are dead
# weight. Nor does it use decimals, which `fractions` imports, and Python has those without libmpdec.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline", "curses", "tkinter"),
    *("_elementtree", "_decimal"),
    *["pyexpat"] * (sys.platform != "darwin"),  # on a Mac, `webbrowser` reads a property list with it
    *("pygame.midi", "pygame.pypm", "numpy.f2py", "numpy.testing", "setuptools", "pkg_resources"),
    *("babel", "hypothesis", "mypy", "PIL", "pytest", "sdl2dll"),
]
# Every Linux desktop has the C++ runtime and zlib, and an older copy here could break its graphics driver.
UNUSED_FILES = re.compile(r"budoux/models/(?!ja\.)|(pygame/)?portmidi\.dll|lib(stdc\+\+|gcc_s|z)\.so")


def is_needed(name, kind):
    # On Linux the links only repeat libraries that are found without them, and a zip would hold each one twice.
    is_spare_link = kind == "SYMLINK" and sys.platform == "linux"
    return not (is_spare_link or UNUSED_FILES.match(Path(name).as_posix()))


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = [*map(int, re.findall(r"\d+", bundle.VERSION)), 0, 0, 0][:4]
    facts = {"ProductName": "Arrooow", "FileDescription": "Arrooow and Make 10", "OriginalFilename": "arrooow.exe"}
    facts |= {"ProductVersion": bundle.VERSION, "FileVersion": bundle.VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])  # English, in Unicode
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


fonts = [fontpkg_poppins.ROOT / "files" / f"Poppins-{weight}.ttf" for weight in get_args(Weight)]
found = Analysis(
    [bundle.ROOT / "game" / "cli" / "desktop.py"],
    pathex=[str(bundle.ROOT)],
    hiddenimports=[*collect_submodules("game"), "budoux", "chardet", "noto_cjk_sans_otc"],
    excludes=UNUSED_MODULES,
    datas=[
        *((bundle.ROOT / folder, f"game/{folder}") for folder in ("assets", "levels")),
        *((font, "fontpkg_poppins/files") for font in fonts),
        *collect_data_files("fontpkg_inter", excludes=["**/*Italic*"]),
        *collect_data_files("noto_cjk_sans_otc"),
        *collect_data_files("budoux"),
    ],
)
files = [(name, source, kind) for name, source, kind in found.binaries + found.datas if is_needed(name, kind)]
bundle.gather_licences(name for name, _, _ in found.pure)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="arrooow",
    exclude_binaries=True,
    console=False,
    icon=str(bundle.ICON) if sys.platform == "win32" else None,
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, files, name="arrooow")
if sys.platform == "darwin":
    droppable = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "None", "LSItemContentTypes": ["public.item"]}
    BUNDLE(
        folder,
        name="Arrooow.app",
        icon=str(bundle.ICON),
        version=bundle.VERSION,
        bundle_identifier="game.arrooow.Arrooow",
        info_plist={
            "LSMinimumSystemVersion": "14.0",  # as its NumPy needs
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [droppable],
        },
    )

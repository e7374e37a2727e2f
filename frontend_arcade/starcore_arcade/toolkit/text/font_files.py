"""Ask the system where its font files are."""

import ctypes
import os
import sys
from collections.abc import Iterable
from pathlib import Path

CARRIED_FOLDER = "starcore-fonts"
"""A bundle's own fonts are in this folder of `sys.prefix`, which is where PyInstaller puts its data."""

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


class _FontSet(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("room", ctypes.c_int), ("patterns", ctypes.POINTER(ctypes.c_void_p)))


def carried_files() -> list[Path]:
    return _within([Path(sys.prefix, CARRIED_FOLDER)])


def system_files(platform: str = sys.platform) -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises where there is none)
    if platform == "win32":
        shared = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        own = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"), "Microsoft/Windows/Fonts")
        return _fonts_among([*_within([shared, own]), *(shared / name for name in _registered())])
    if platform == "darwin":
        return _within([Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"])
    usual = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".local/share/fonts", home / ".fonts"]
    return _fonts_among(_known_to_fontconfig()) or _within(usual)


def _fonts_among(files: Iterable[Path]) -> list[Path]:
    return sorted({file for file in files if file.suffix.lower() in _SUFFIXES}, key=str)


def _within(folders: Iterable[Path]) -> list[Path]:
    return _fonts_among(Path(place, name) for it in folders for place, _, names in os.walk(it) for name in names)


def _registered() -> list[str]:
    """Windows lists a font by its file's name, or by its whole path if it is outside the fonts folder."""
    values: list[object] = []
    if sys.platform == "win32":
        import winreg
        from contextlib import suppress

        for root in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError), winreg.OpenKey(root, r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts") as key:
                values += [winreg.EnumValue(key, place)[1] for place in range(winreg.QueryInfoKey(key)[1])]
    return [value for value in values if isinstance(value, str)]


def _known_to_fontconfig() -> list[Path]:
    try:
        library = ctypes.CDLL("libfontconfig.so.1")
    except OSError:
        return []
    library.FcInitLoadConfigAndFonts.restype = ctypes.c_void_p
    library.FcConfigGetFonts.restype = ctypes.POINTER(_FontSet)
    if not (config := ctypes.c_void_p(library.FcInitLoadConfigAndFonts())):
        return []
    fonts, file, names = library.FcConfigGetFonts(config, 0), ctypes.c_char_p(), set()
    for pattern in fonts.contents.patterns[: fonts.contents.count] if fonts else ():
        if library.FcPatternGetString(ctypes.c_void_p(pattern), b"file", 0, ctypes.byref(file)) == 0:
            names.add(file.value or b"")
    library.FcConfigDestroy(config)
    return [Path(os.fsdecode(name)) for name in names]

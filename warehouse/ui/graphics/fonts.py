"""Finding a font that has a letter: one of the game's own if it can, or else the system's."""

import os
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
import pygame.freetype
from pygame.font import Font

FontFile = str | None
"""The path of a font. None is pygame's own, which stands in for a missing font package."""

_PRIMARY = {
    "display": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    "plain": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
}
_FALLBACK = {
    "display": ("fontpkg_fira_sans", "FiraSans-ExtraBold.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-Bold.ttf"),
    "plain": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
}
_SYSTEM_FOLDERS = (
    "$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
)  # fmt: skip
_FAVOURITES = (
    "segoeui.", "msyh.", "yugothr.", "malgun.", "nirmala.", "leelawui.", "seguisym.", "seguiemj.",
    "arial unicode.", "pingfang.", "hiragino sans", "applesdgothicneo.",
    "dejavusans.", "notosanscjk-regular.", "droidsansfallback", "freesans.", "notosans",
)  # fmt: skip
"""How the file names of some clear fonts with many letters begin, on Windows, macOS and Linux."""
_SUFFIXES = (".ttf", ".ttc", ".otf")
_PLACEHOLDERS = "lastresort"  # This font of macOS has only a box for each letter.
_STAND_IN_SCALE = 1.3  # pygame draws its own font smaller than asked.
_SMALLEST = 6
_system_font_of: dict[str, FontFile] = {}


def primary(face: str) -> FontFile:
    return _packaged(*_PRIMARY[face])


def fallback(face: str) -> FontFile:
    """Return a font of the same weight that has all of Latin, Greek and Cyrillic."""
    return _packaged(*_FALLBACK[face])


@lru_cache(maxsize=48)
def load(file: FontFile, size: int) -> Font:
    return Font(file, max(_SMALLEST, size if file else round(size * _STAND_IN_SCALE)))


def has(file: FontFile, letter: str) -> bool:
    """Say whether one of the game's own fonts has a letter."""
    return letter.isascii() or _draws(_open_cached(file), letter)


def from_system(letters: set[str]) -> dict[str, FontFile]:
    """Find a system font for each letter that any has. No search is made before it is needed."""
    wanted = letters - _system_font_of.keys()
    _system_font_of.update(dict.fromkeys(wanted))
    for file in _system_files() if wanted else ():
        font = _open(file)
        found = {letter for letter in wanted if _draws(font, letter)}
        _system_font_of.update(dict.fromkeys(found, file))
        wanted -= found
        if not wanted:
            break
    return {letter: _system_font_of[letter] for letter in letters if _system_font_of[letter]}


@cache
def _packaged(package: str, name: str) -> FontFile:
    spec = find_spec(package)
    path = Path(spec.origin).parent / "files" / name if spec and spec.origin else None
    return str(path) if path and path.is_file() else None


@cache
def _system_files() -> list[str]:
    """List the system's fonts, best first. pygame's own list can take seconds to make."""
    folders = [os.path.expanduser(os.path.expandvars(each)) for each in _SYSTEM_FOLDERS]  # noqa: PTH111
    paths = [
        Path(folder, name)
        for top in folders
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_SUFFIXES) and not name.lower().startswith(_PLACEHOLDERS)
    ]
    return [str(path) for path in sorted(paths, key=_rank)]


def _rank(path: Path) -> tuple[int, bool, str]:
    name = path.name.lower()
    places = (place for place, start in enumerate(_FAVOURITES) if name.startswith(start))
    is_slanted = "italic" in name or "oblique" in name
    return next(places, len(_FAVOURITES)), is_slanted, name


def _open(file: FontFile) -> pygame.freetype.Font | None:
    """Open a font in FreeType, since pygame.font cannot say which letters a font lacks."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, _SMALLEST, ucs4=True)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


_open_cached = cache(_open)


def _draws(font: pygame.freetype.Font | None, letter: str) -> bool:
    """Say whether a font has a letter, and more than a blank for it."""
    is_standard = unicodedata.category(letter) not in ("Cs", "Co")  # Surrogates, and private use.
    if font and is_standard and (metrics := font.get_metrics(letter)[0]):
        left, right, *_ = metrics
        return left != right
    return False

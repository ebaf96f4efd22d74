"""Build the stand-alone game for this system in dist/, and check it: python -m tools.build"""

import os
import re
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
NAME = "warehouse-wars"
DIST = ROOT / "dist"
GAME = DIST / {
    "win32": f"{NAME}.exe",
    "darwin": f"{NAME}.app/Contents/MacOS/{NAME}",
}.get(sys.platform, NAME)
LICENCES = DIST / "licences.txt"
ICON_SIZE = 256
# The game uses none of these. NumPy is large, readline is GPL, and the rest bring OpenSSL.
LEFT_OUT = ("numpy", "readline", "ssl", "_ssl", "_hashlib")
MODULES_FOR_MODS = (
    "abc", "array", "bisect", "cmath", "collections", "contextlib", "copy", "csv", "dataclasses",
    "datetime", "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools",
    "json", "logging", "math", "operator", "pathlib", "pprint", "queue", "random", "re",
    "statistics", "string", "textwrap", "time", "tomllib", "typing", "__future__",
)  # fmt: skip
MOD = f"""
from warehouse import *
for name in {MODULES_FOR_MODS}:
    __import__(name)

class NorthMonster(Monster):
    symbol, name = "7", "North"

    def steer(self, stage):
        return Direction.N
"""
# A level that shows each typeface, and those that they fall back on.
LETTERED_LEVEL = "title: Żółć Ωμέγα Склад\ntip: Řeč Việt\n\nM.$@\n$$..\n"


def build(scratch: Path) -> None:
    import PyInstaller.__main__

    DIST.mkdir(exist_ok=True)
    LICENCES.write_text(licences(), "utf-8")
    PyInstaller.__main__.run(
        [
            str(ROOT / "warehouse" / "__main__.py"),
            f"--name={NAME}",
            "--onedir" if sys.platform == "darwin" else "--onefile",  # An app is a folder.
            *([] if sys.platform == "linux" else ["--windowed", f"--icon={draw_icon(scratch)}"]),
            *(f"--add-data={file}:{folder}" for file, folder in data_files().items()),
            *(f"--collect-all={package}" for package in ("chardet", *font_packages())),
            f"--add-data={LICENCES}:.",
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            *(f"--hidden-import={module}" for module in MODULES_FOR_MODS),
            f"--paths={ROOT}",
            f"--distpath={DIST}",
            f"--workpath={scratch}",
            f"--specpath={scratch}",
            "--log-level=WARN",
            "--noconfirm",
        ]
    )


def data_files() -> dict[Path, Path]:
    """Return every file that is not code, with the folder that installing would put it in."""
    icons = {
        path: "warehouse" / path.parent.relative_to(ROOT) for path in ROOT.glob("icons/**/*.svg")
    }
    others = (path for path in ROOT.glob("warehouse/**/*.*") if path.suffix not in (".py", ".pyc"))
    return icons | {path: path.parent.relative_to(ROOT) for path in others}


def font_packages() -> list[str]:
    """The game finds its fonts by name, so PyInstaller cannot see that it needs them."""
    names = re.findall(r"^ +(fontpkg[\w-]+)", (ROOT / "setup.cfg").read_text("utf-8"), re.MULTILINE)
    return [name.replace("-", "_") for name in names]


def licences() -> str:
    """Gather the licences of the game and of all that is packed with it."""
    import pygame

    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = {
        "Warehouse Wars": ROOT / "LICENSE",
        "Python": next(file for home in homes for file in sorted(home.glob("LICENSE*.txt"))),
        f"pygame {pygame.version.ver}": next(Path(pygame.__file__).parent.rglob("LGPL.txt")),
        "Other libraries": ROOT / "tools" / "library-notices.txt",
    }
    for name in ("chardet", "platformdirs", "pyinstaller", *font_packages()):
        package = distribution(name)
        file = next(f for f in package.files or () if f.name.startswith(("LICENSE", "COPYING")))
        files[f"{package.name} {package.version}"] = Path(file.locate())
    return "\n\n".join(f"==== {name} ====\n\n{f.read_text('utf-8')}" for name, f in files.items())


def draw_icon(scratch: Path) -> Path:
    import pygame

    from warehouse.ui.graphics import art

    pygame.display.set_mode((1, 1))
    pygame.image.save(art.icon("player", ICON_SIZE), scratch / "icon.png")
    return scratch / "icon.png"


def check(scratch: Path) -> None:
    """The built game must answer, and draw, exactly as the source does."""
    level, picture = scratch / "level.txt", scratch / "picture.png"
    level.write_text(LETTERED_LEVEL, "utf-16-le")  # Only chardet can tell what this is.
    mod, modded = scratch / "north.py", scratch / "modded.txt"
    mod.write_text(MOD, "utf-8")
    modded.write_text("delay: 1\nmoves: .\n\n@..\n..7\n", "utf-8")
    packed = [*scratch.rglob("PKG-*.toc"), *scratch.rglob("COLLECT-*.toc")]  # PyInstaller's lists.
    contents = "".join(file.read_text("utf-8") for file in packed)
    if "readline" in contents or LICENCES.name not in contents:
        sys.exit(f"{GAME} must hold its licences, and must not hold readline")

    def result(*command: str | Path) -> tuple[bytes, bytes]:
        picture.write_bytes(b"")
        return subprocess.check_output(command, cwd=ROOT, timeout=300), picture.read_bytes()

    commands: list[list[str | Path]] = [
        ["levels"],
        ["breakout", "--autoplay", "1"],
        ["simulate", "showcase/icons", "--screenshot", picture],
        ["simulate", level, "--screenshot", picture],
        ["simulate", modded, "--mod", mod],
    ]
    for arguments in commands:
        if result(GAME, *arguments) != result(sys.executable, "-m", "warehouse", *arguments):
            sys.exit(f"{GAME} differs from the source in: {' '.join(map(str, arguments))}")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    with TemporaryDirectory() as folder:
        build(Path(folder))
        check(Path(folder))
    print("Built and checked", GAME)

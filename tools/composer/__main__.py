"""`python -m tools.composer [NAME...]` makes the named songs and effects, or all of them."""

import argparse
from pathlib import Path

import numpy as np

from tools.composer import ogg
from tools.composer.effects import EFFECTS
from tools.composer.performance import perform
from tools.composer.songs import SONGS

AUDIO = Path(__file__).parents[2] / "warehouse" / "ui" / "audio"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.composer", description=__doc__)
    parser.add_argument("names", nargs="*", help='a song, an effect, or "effects" for all of those')
    names = parser.parse_args().names or [*SONGS, "effects"]
    if unknown := [name for name in names if name not in (*SONGS, *EFFECTS, "effects")]:
        parser.error(f"there is no song or effect called {', '.join(unknown)}")
    for name, song in SONGS.items():
        if name in names:
            for layer, suffix in zip(perform(song), ("", "-danger"), strict=False):
                ogg.write(AUDIO / "tracks" / f"{name}{suffix}.ogg", np.hsplit(layer, song.bars))
    for name, effect in EFFECTS.items():
        if name in names or "effects" in names:
            ogg.write(AUDIO / "effects" / f"{name}.ogg", effect.perform())
    size = sum(path.stat().st_size for path in AUDIO.rglob("*.ogg"))
    print(f"{AUDIO} now holds {size / 1e6:.1f} MB of sound.")


if __name__ == "__main__":
    main()

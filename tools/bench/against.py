"""What a tick costs, beside another checkout's: python -m tools.bench against FOLDER

Both are timed by the `ticks` benchmark. They take turns, and the best of each counts.
"""

import subprocess
import sys
from ast import literal_eval
from pathlib import Path

from tests.real_window import ROOT
from tools.bench import ticks
from tools.bench.ticks import SIZES, Size

ROUNDS = 5
PROGRAM = f"import runpy; print(runpy.run_path({ticks.__file__!r})['tick_times']('M', {SIZES}))"


def tick_times(folder: str | Path) -> dict[Size, float]:
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=folder, text=True)
    return dict(literal_eval(printed))


def main(args: list[str]) -> None:
    (other,) = args
    rounds = [(tick_times(other), tick_times(ROOT)) for _ in range(ROUNDS)]
    for size in SIZES:
        theirs, ours = (min(times[size] for times in side) for side in zip(*rounds, strict=True))
        print(f"{size[0]} a side: {theirs:.1f} us there, {ours:.1f} here, x{ours / theirs:.2f}")

"""The benchmarks: python -m tools.bench [NAME [OPTIONS]]. With no name, those of speed run."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

SPEED = ("ticks", "frames", "window")
NAMES = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))

# pygame would load NumPy, and a player will not have it.
sys.modules["numpy"] = None  # type: ignore[assignment]

if len(sys.argv) == 1:
    for name in SPEED:  # Each in a process of its own, to be measured alone.
        subprocess.run([sys.executable, "-m", "tools.bench", name], check=True)
elif sys.argv[1] in NAMES:
    import_module(f"tools.bench.{sys.argv[1]}").main(sys.argv[2:])
else:
    sys.exit(f"usage: python -m tools.bench [{' | '.join(NAMES)}]")

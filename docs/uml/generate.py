"""Remake the diagrams in this folder from the code: python docs/uml/generate.py

It runs pyreverse, and needs no Graphviz. tools/uml/ does the work.
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1]))

from tools.uml.diagrams import design, picture, sections  # noqa: E402
from tools.uml.pages import Pages  # noqa: E402

if __name__ == "__main__":
    (HERE / "design.svg").write_bytes(picture(design())[0])
    Pages(sections()).output(str(HERE / "classes.pdf"))
    print("Wrote classes.pdf and design.svg in docs/uml/")

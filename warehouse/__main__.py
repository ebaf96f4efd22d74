"""`python -m warehouse` is the `warehouse-wars` command."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if __package__ == "":  # `python path/to/warehouse` runs a checkout from any folder.
        sys.path[0] = str(Path(__file__).absolute().parent.parent)
    from warehouse.cli import main

    sys.exit(main())

"""`python -m warehouse` is the `warehouse-wars` command."""

import sys

from warehouse.cli import main

if __name__ == "__main__":
    sys.exit(main())

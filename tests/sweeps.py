"""How thorough the slowest tests are. With CI=1 they try every case, and otherwise a sample."""

import os

IS_THOROUGH = bool(os.environ.get("CI"))


def sweep(cases, every):
    """Return all the cases, or else one in `every`. It is the same sample in each run."""
    return list(cases)[:: 1 if IS_THOROUGH else every]

"""How thorough the slowest tests are. With CI=1 they try every case, and otherwise a sample."""

import os

import pytest

IS_THOROUGH = bool(os.environ.get("CI"))
slow = pytest.mark.skipif(not IS_THOROUGH, reason="takes many seconds: set CI=1 to run it")


def sweep(cases, every):
    """Return all the cases, or else one in `every`. It is the same sample in each run."""
    return list(cases)[:: 1 if IS_THOROUGH else every]

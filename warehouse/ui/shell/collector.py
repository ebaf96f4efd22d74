"""Keeping Python's garbage collector out of the way. A full collection can take several frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()
_NEVER_FULL = (*_USUAL[:2], 2**30)


def put_off_full_collections(is_put_off: bool) -> None:
    gc.set_threshold(*_NEVER_FULL if is_put_off else _USUAL)


@contextmanager
def leaving_old_objects_alone() -> Iterator[None]:
    """Spare each collection all that there is so far, which is mostly code and will stay."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        put_off_full_collections(False)

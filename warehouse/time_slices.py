"""Spreading long work over frames, with no threads."""

from collections.abc import Iterator
from time import perf_counter

Steps = Iterator[None]
"""Work that pauses after each small step."""


def work_on(steps: Steps, seconds: float) -> bool:
    """Take steps for about this long, and at least one. Say whether they have run out."""
    deadline = perf_counter() + seconds
    return all(perf_counter() < deadline for _ in steps)

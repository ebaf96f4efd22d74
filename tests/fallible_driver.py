"""Moved to tools/fallible.py."""

from tools.fallible import FallibleDriver

__all__ = ["FallibleDriver"]

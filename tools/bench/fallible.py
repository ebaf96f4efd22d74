"""Moved to tools/fallible.py."""

from tools.fallible import TIME_LIMIT, play

__all__ = ["TIME_LIMIT", "play"]

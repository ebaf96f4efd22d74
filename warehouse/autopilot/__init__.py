"""Plays the game by its real rules. Read `search` first, then `driver`."""

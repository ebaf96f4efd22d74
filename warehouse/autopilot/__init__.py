"""Plays the game by searching its real rules. Read `search` first, then `hunt`."""

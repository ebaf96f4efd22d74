"""Changing a level and saving it: all of the editor that needs no window."""

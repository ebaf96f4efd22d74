"""The other kinds of monster, a family to a file."""

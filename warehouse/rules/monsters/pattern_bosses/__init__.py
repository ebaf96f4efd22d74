"""The bosses that a level asks for with `boss-patterns`: a warning, an attack, an opening."""

"""The bosses. Each bends one rule."""

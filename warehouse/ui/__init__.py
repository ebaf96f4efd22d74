"""The window: input, scenes, drawing and sound. The only importer of pygame."""

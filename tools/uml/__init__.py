"""The class diagrams: `model` reads the code, `diagrams` draws it, and `pages` prints it."""

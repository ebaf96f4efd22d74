"""The window, the main loop and the stack of screens."""

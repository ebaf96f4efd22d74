"""The window: input, scenes, drawing and sound. The only package that imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class NoDisplayError(RuntimeError):
    """There is no screen to show a window on."""

    def __str__(self) -> str:
        return (
            'there is no display to open a window on: "warehouse-wars simulate" plays without one'
        )

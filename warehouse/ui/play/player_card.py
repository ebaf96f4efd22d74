"""Where the play scene still imports this from."""

from warehouse.ui.play.hud import rescue_prompt

__all__ = ["rescue_prompt"]

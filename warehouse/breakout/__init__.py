"""The Loading Dock: Breakout with a pallet for a paddle and crates for bricks.

A window needs three things from a `Game`:

    input    game.paddle.steer(direction), game.paddle.move_to(x), game.proceed()
    time     game.advance(seconds), which returns the `events` to show. Not calling it is a pause.
    picture  game.phase, .level, .driver, .paddle, .stack and .rally, in the units of `field`
"""

from warehouse.breakout.bot import Bot, autoplay
from warehouse.breakout.game import BonusRound, Game, Phase, cheat

__all__ = ["BonusRound", "Bot", "Game", "Phase", "autoplay", "cheat"]

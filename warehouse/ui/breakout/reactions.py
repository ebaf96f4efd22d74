"""The sound and the effect for each thing that can happen in the Loading Dock."""

from collections.abc import Sequence
from functools import partial, singledispatchmethod
from itertools import cycle

from pygame import Vector2

from warehouse.breakout import Game, events
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, HEIGHT, WIDTH, clamp
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.forklift import Forklift
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.effects import Effects, chip, drop, sprite

MOST_SPLINTERS = 60  # At most, in one frame.
SOUNDS: dict[type[events.Event], str] = {
    events.BallLaunched: "serve",
    events.EdgeHit: "bounce",
    events.PaddleHit: "paddle",
    events.BallLost: "bump",
    events.BrickResisted: "clang",
    events.BrickDamaged: "crack",
    events.BrickBroken: "break",
    events.BrickExploded: "blast",
    events.PowerUpDropped: "appear",
    events.PowerUpCaught: "power_up",
    events.LevelStarted: "push",
    events.LevelCleared: "win",
    events.LifeLost: "hurt",
    events.GameOver: "lose",
    events.TimeUp: "alarm",
}


class Reactions:
    """Shows and sounds events, each by the method that takes its class."""

    def __init__(self, game: Game, effects: Effects, forklift: Forklift, speaker: Speaker) -> None:
        self._game = game
        self._effects = effects
        self._forklift = forklift
        self._speaker = speaker
        self._most_splinters = MOST_SPLINTERS
        self._word_heights = cycle((125, 85, 45))  # So that no words cover the last.

    def show(self, happened: Sequence[events.Event]) -> None:
        # A chain of blasts shares its splinters out, or they would crowd out its other effects.
        self._most_splinters = max(1, MOST_SPLINTERS // max(1, len(happened)))
        for event in happened:
            if sound := SOUNDS.get(type(event)):
                self._speaker.play(sound)
            self._react(event)

    @property
    def _pallet(self) -> Vector2:
        return Vector2(self._game.paddle.x, self._game.paddle.TOP)

    @singledispatchmethod
    def _react(self, event: events.Event) -> None:
        """Some events are only heard."""

    @_react.register
    def _edge_hit(self, event: events.EdgeHit) -> None:
        self._effects.ring(theme.WHITE, Vector2(event.x, event.y), 44)

    @_react.register
    def _paddle_hit(self, event: events.PaddleHit) -> None:
        bits = drop(theme.GREEN) if self._game.rally.sticky else sprite("puff")
        self._effects.burst(bits, Vector2(event.x, event.y), 12, count=4, reach=30)
        self._forklift.recoil()

    @_react.register
    def _ball_lost(self, event: events.BallLost) -> None:
        self._effects.ring(theme.RED, Vector2(event.x, HEIGHT), 130)

    @_react.register
    def _resisted(self, event: events.BrickResisted) -> None:
        at = self._flash(event)
        self._effects.burst(sprite("star"), at, 11, count=3, reach=44)
        if event.brick.needs_key:
            self._effects.show(sprite("key"), at, 40, 0.7, first=(0.4, 0.4))

    @_react.register
    def _damaged(self, event: events.BrickDamaged) -> None:
        self._splinter(event, count=3)

    @_react.register
    def _broken(self, event: events.BrickBroken) -> None:
        self._splinter(event, count=7)
        if event.brick.needs_key:
            self._celebrate(Vector2(event.brick.cell.centre))

    @_react.register
    def _exploded(self, event: events.BrickExploded) -> None:
        at = Vector2(event.brick.cell.centre)
        self._effects.show(sprite("explosion"), at, 2 * CELL_WIDTH, 0.4, first=(0.3, 0.3))
        self._effects.shake(8)

    @_react.register
    def _caught(self, event: events.PowerUpCaught) -> None:
        icon, colour = sprites.POWER_UP_LOOKS[type(event.power_up)]
        self._effects.burst(sprite(icon), self._pallet, 18, count=6, reach=80)
        self._announce(event.power_up.name, colour)

    @_react.register
    def _resized(self, event: events.PaddleResized) -> None:
        self._forklift.resize_from(event.old)
        self._speaker.play("grow" if event.new > event.old else "shrink")
        if event.new > event.old:
            self._celebrate(self._pallet)
            self._announce("Bigger pallet!", theme.YELLOW)
        else:
            self._effects.burst(chip(theme.WOOD), self._pallet, 16, count=12, reach=110)

    @_react.register
    def _life_lost(self, event: events.LifeLost) -> None:
        self._effects.show(sprite("heart"), self._pallet - (0, 70), 70, 0.9, last=(0.3, 0.3))
        self._effects.shake(12)

    @_react.register
    def _cleared(self, event: events.LevelCleared) -> None:
        for across, down in ((0.2, 0.4), (0.4, 0.22), (0.6, 0.45), (0.8, 0.27)):
            self._celebrate(Vector2(across * WIDTH, down * HEIGHT))

    def _flash(self, event: events.BrickEvent) -> Vector2:
        """Light up the brick that was struck, and say where it is."""
        at = Vector2(event.brick.cell.centre)
        self._effects.show(
            partial(sprites.brick_shape, theme.WHITE, opacity=0.7), at, CELL_HEIGHT, 0.15
        )
        return at

    def _splinter(self, event: events.BrickEvent, count: int) -> None:
        at, count = self._flash(event), min(count, self._most_splinters)
        self._effects.burst(chip(sprites.colour_of(event.brick)), at, 19, count, reach=80)
        self._effects.say(f"+{event.points}", at, 30 if event.brick.needs_key else 19)

    def _celebrate(self, at: Vector2) -> None:
        self._effects.ring(theme.YELLOW, at, 130)
        self._effects.burst(sprite("star"), at, 22, count=9, reach=110)

    def _announce(self, text: str, colour: str) -> None:
        """Float words over the pallet, but not off the side of the field."""
        x, y = self._pallet
        self._effects.say(
            text, Vector2(clamp(x, 90, WIDTH - 90), y - next(self._word_heights)), 26, colour
        )

"""The field: a game of Breakout as the player sees and hears it."""

from collections.abc import Sequence
from math import sin

from pygame import Rect, Vector2

from warehouse.breakout import Game
from warehouse.breakout.events import Event
from warehouse.breakout.field import ROWS
from warehouse.profile import Settings
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.balls import Balls
from warehouse.ui.breakout.field_canvas import KERB, FieldCanvas
from warehouse.ui.breakout.forklift import Forklift
from warehouse.ui.breakout.reactions import Reactions
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import ZONES
from warehouse.ui.zones.plain import as_shown
from warehouse.ui.zones.world import Layout, World

ZONE = ZONES["goods-in"]
SLIDE_IN = 0.5  # Seconds in which a new level's bricks slide in.
TOKEN_SIZE = 36
SHADOW = Vector2(3, 4)


class DockView:
    """Shows a game. It is told the game's events, and never changes the game."""

    def __init__(self, game: Game, settings: Settings, speaker: Speaker) -> None:
        self.effects: Effects = Effects(settings)
        self.forklift: Forklift = Forklift(game.paddle)
        self.balls: Balls = Balls(game)
        self._reactions = Reactions(game, self.effects, self.forklift, speaker)
        self._game = game
        self._world = World()
        self._stack, self._stack_age = game.stack, 0.0

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        """Let time pass, and turn what happened in it into effects and sound."""
        self.effects.update(seconds)
        self._world.update(seconds, self.effects.reduced_motion)
        self._reactions.show(events)
        self.forklift.update(seconds, self.effects.reduced_motion)
        self.balls.update(self.effects.reduced_motion)
        self._stack_age = self._stack_age + seconds if self._stack is self._game.stack else 0
        self._stack = self._game.stack

    def draw(self, field: FieldCanvas, side: Sidebar) -> None:
        surface = field.canvas.surface
        self._draw_world(field, side)
        field.origin += self.effects.jolt(field.unit)
        surface.set_clip(field.frame)
        self._draw_bricks(field)
        self.forklift.draw(field, self._game.rally.sticky)
        self.effects.draw(surface, field.origin, field.unit)
        self._draw_power_ups(field)
        if not self._game.is_level_over:
            self.balls.draw(field)  # Last, so that no effect ever hides a ball.
        surface.set_clip(None)

    def _draw_world(self, field: FieldCanvas, side: Sidebar) -> None:
        """Set the field in its zone, with a drop in place of the frame along its foot."""
        canvas, frame = field.canvas, field.frame
        zone, kerb = as_shown(ZONE, canvas), canvas.length(KERB)
        layout = Layout(frame, frame, 2 * field.row, kerb, frame.bottom + kerb)
        self._world.paint(canvas, zone, layout, side.scenery)
        canvas.surface.fill(theme.BLACK, Rect(frame.bottomleft, (frame.width, kerb)))

    def _draw_bricks(self, field: FieldCanvas) -> None:
        stack = self._game.stack
        to_come = 0 if self.effects.reduced_motion else max(0, 1 - self._stack_age / SLIDE_IN) ** 3
        origin = field.origin - (0, round(to_come * ROWS * field.row))
        places = [origin + Vector2(2 * column, row) * field.row for column, row in stack.bricks]
        shadow, offset = sprites.brick_shape(theme.INK, field.row, 0.25), SHADOW * field.unit
        pictures = [
            sprites.brick_picture(brick, field.row, stack.unlocked)
            for brick in stack.bricks.values()
        ]
        field.canvas.surface.blits([(shadow, place + offset) for place in places], doreturn=False)
        field.canvas.surface.blits(list(zip(pictures, places, strict=True)), doreturn=False)

    def _draw_power_ups(self, field: FieldCanvas) -> None:
        for power_up in self._game.rally.falling:
            kind, at = type(power_up), (power_up.x, power_up.y)
            pulse = 0 if self.effects.reduced_motion else round(4 * sin(power_up.y / 16))
            _, colour = sprites.POWER_UP_LOOKS[kind]
            field.stamp(art.glow(colour, field.length(1.6 * TOKEN_SIZE + pulse), 0.7), at)
            field.stamp(sprites.token(kind, field.length(TOKEN_SIZE)), at)
